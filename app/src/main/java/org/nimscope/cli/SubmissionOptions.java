package org.nimscope.cli;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.process.SearchPath;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Ruleset;
import org.nimscope.submission.Convention;
import org.nimscope.submission.GivenCommand;
import org.nimscope.submission.Workshop;
import org.nimscope.terminal.StopRequest;
import org.nimscope.words.UserText;
import picocli.CommandLine.Option;

/** The options that say how students' programs are run, and how their answers are read. */
final class SubmissionOptions {
    /** Starting Java takes a tenth of this on an old laptop, and importing NumPy a fifth. */
    static final double USUAL_SECONDS = 3;

    @Option(
            names = "--answer",
            paramLabel = "FORM",
            description =
                    "What the assignment's numbers are: heap,amount or amount,heap; takes, an amount for each heap; or leaves, the heaps after the move.")
    @Nullable
    String answer;

    @Option(
            names = "--first-heap",
            paramLabel = "0|1",
            description = "The number of the first heap, in an answer that names one.")
    @Nullable
    Integer firstHeap;

    @Option(
            names = "--function",
            paramLabel = "NAME",
            description = "Call this function with a list of the heaps, in Python, Java and JavaScript.")
    @Nullable
    String function;

    @Option(
            names = "--run",
            paramLabel = "COMMAND",
            description =
                    "The command for programs in another language, such as 'ruby {}', where {} is the file. '.rb=ruby {}' is for one ending.")
    List<String> commands = new ArrayList<>();

    @Option(names = "--share", paramLabel = "FOLDER", description = "Let fenced programs read this folder or file too.")
    List<Path> shared = new ArrayList<>();

    @Option(names = "--unfenced", description = "Run the programs with all your rights, where there is no bubblewrap.")
    boolean unfenced;

    boolean given() {
        return answer != null
                || firstHeap != null
                || function != null
                || !commands.isEmpty()
                || !shared.isEmpty()
                || unfenced;
    }

    /** Returns whether an option speaks of programs that answer one board and end. */
    boolean statesConvention() {
        return answer != null || firstHeap != null || function != null;
    }

    Convention convention(Ruleset rules) {
        Convention.Form form = Stream.of(Convention.Form.values())
                .filter(each -> answer != null && each.label.equalsIgnoreCase(answer.replace(" ", "")))
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException(
                                "say what the assignment's answer is: --answer heap,amount, --answer amount,heap, --answer takes or --answer leaves"));
        if (form.namesHeap() && (firstHeap == null || firstHeap < 0 || firstHeap > 1)) {
            throw new BadInputException("say how the assignment numbers the heaps: --first-heap 0 or --first-heap 1");
        }
        Convention convention = new Convention(form, form.namesHeap() ? requireNonNull(firstHeap) : 0);
        convention.check(rules);
        return convention;
    }

    Workshop workshop(Invocation invocation, StopRequest stop) throws IOException, InterruptedException {
        if (function != null && !function.matches("[\\p{L}_][\\p{L}\\d_]*")) {
            throw new BadInputException(
                    "--function takes a bare name, such as best_move, not " + UserText.quote(function));
        }
        List<GivenCommand> given = new ArrayList<>();
        for (String command : commands) {
            given.add(GivenCommand.parse(command));
        }
        if (given.stream().map(GivenCommand::ending).distinct().count() < given.size()) {
            throw new BadInputException(
                    "--run is given twice for the same files; give each its ending, as in --run '.rb=ruby {}'");
        }
        for (Path path : shared) {
            if (!Files.exists(path)) {
                throw new BadInputException(
                        "cannot share " + path + ": there is no such file or folder; check the name");
            }
        }
        return new Workshop(new Workshop.Setup(
                Optional.ofNullable(function),
                given,
                !unfenced,
                shared.stream().map(path -> path.toAbsolutePath().normalize()).toList(),
                SearchPath.of(invocation.environment()),
                invocation.printer()::warn,
                stop::isMade));
    }
}
