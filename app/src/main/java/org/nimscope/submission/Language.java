package org.nimscope.submission;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimscope.process.Ending;
import org.nimscope.process.SearchPath;
import org.nimscope.rules.BadInputException;

/** How programs in one language are compiled and started. */
interface Language {
    /** The name of the files that we add among a student's. No student's has it, since hidden files are not copied. */
    String OURS = ".nimscope-runner";

    /**
     * The commands for one program.
     *
     * @param compile run once, at the top of the files. For a script it only checks the syntax
     * @param folder where {@code run} starts
     * @param callsFunction true if {@code run} takes the heaps as arguments, and prints what a function returns for them
     */
    record Recipe(Optional<List<String>> compile, Path folder, List<String> run, boolean callsFunction) {}

    boolean hasEnding(String ending);

    /** Returns the compiler or interpreter first, and then any other program that it needs. Refuses if it is missing. */
    List<Path> tools(SearchPath path) throws IOException, InterruptedException;

    /** Returns false if a file can be seen not to be the one to start. */
    boolean canStart(SourceFile file, Optional<String> function);

    /** Returns the commands for a program, and adds any files that they need to its own. */
    Recipe recipe(List<Path> tools, Project project, Optional<String> function) throws IOException;

    /** Returns a file that must compile, by which a broken compiler is told from a broken program. */
    Optional<SourceFile> sample();

    static BadInputException missing(String tool, String debianPackage) {
        return new BadInputException("some programs need " + tool
                + ", which is not on the PATH; install it, as with sudo apt install " + debianPackage);
    }

    /** What pyenv, asdf and their like put on the path is a script. Only the interpreter itself knows where it is. */
    static List<Path> askWhereItIs(Path onPath, String... question) throws IOException, InterruptedException {
        Ending answer = Ending.ofTool(
                Stream.concat(Stream.of(onPath.toString()), Stream.of(question)).toList());
        if (!answer.succeeded() || answer.output().isBlank()) {
            throw new BadInputException(
                    onPath + " does not run (" + answer.lastError() + "); mend it, or put another first on the PATH");
        }
        return answer.output().lines().map(Path::of).toList();
    }
}
