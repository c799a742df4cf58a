package org.nimscope.submission;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimscope.process.SearchPath;
import org.nimscope.process.Shell;

/**
 * A language that the marker gives the command for.
 *
 * @param ending the files that it is for; nothing if it is for all who handed in no other program
 * @param line a line for the shell, in which <code>{}</code> is the student's file
 */
public record GivenCommand(Optional<String> ending, String line) implements Language {
    private static final Pattern WITH_ENDING = Pattern.compile("\\.([\\w+]+)=(.*)", Pattern.DOTALL);
    private static final Pattern FILE = Pattern.compile("(['\"]?)\\{(?:file)?}\\1");
    private static final Pattern FIRST_WORD = Pattern.compile("^\\s*(?:\\w+=\\S*\\s+)*(['\"]?)(.+?)\\1(?:\\s|$)");

    /** Reads {@code ruby} or <code>.rb=ruby -w {}</code>. */
    public static GivenCommand parse(String option) throws IOException, InterruptedException {
        Matcher parts = WITH_ENDING.matcher(option);
        GivenCommand command = parts.matches()
                ? new GivenCommand(Optional.of(parts.group(1).toLowerCase(Locale.ROOT)), parts.group(2))
                : new GivenCommand(Optional.empty(), option);
        Shell.check("--run", command.line);
        return command;
    }

    @Override
    public boolean hasEnding(String other) {
        return ending.equals(Optional.of(other));
    }

    boolean needsFile() {
        return FILE.matcher(line).find();
    }

    /** Returns the program that the line starts with, unless that is among the student's own files. */
    Optional<String> program() {
        return FIRST_WORD
                .matcher(line)
                .results()
                .map(start -> start.group(2))
                .filter(word -> word.matches("[\\w.+-]+|/.+"))
                .findFirst();
    }

    @Override
    public List<Path> tools(SearchPath path) throws IOException, InterruptedException {
        String program = program().orElse("");
        if (program.matches("python3?")) {
            return new Python().tools(path);
        }
        return (program.startsWith("/") ? Optional.of(Path.of(program)).filter(Files::exists) : path.find(program))
                .stream().toList();
    }

    @Override
    public boolean canStart(SourceFile file, Optional<String> function) {
        return true;
    }

    /** A line that does not say where the file goes, and does not name it, gets it at its end. */
    @Override
    public Recipe recipe(List<Path> tools, Project project, Optional<String> function) {
        String file = Shell.quoted(project.start().argument());
        String whole = needsFile()
                ? FILE.matcher(line).replaceAll(Matcher.quoteReplacement(file))
                : line.contains(project.start().name()) ? line : line + " " + file;
        return new Recipe(Optional.empty(), Path.of(""), Shell.running(whole), false);
    }

    @Override
    public Optional<SourceFile> sample() {
        return Optional.empty();
    }
}
