package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.nimscope.match.Preset;
import org.nimscope.play.Level;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** Generates shell completion from the commands. The build runs it for the archives. */
public final class Completion {
    private static final String ZSH = """
        #compdef nimscope
        if (( CURRENT == 2 )); then
          local -a names=(%s)
          _describe command names
          return
        fi
        shift words
        (( CURRENT-- ))
        case $words[1] in
        %sesac
        """;

    private Completion() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        CommandLine line = Main.commandLine();
        Files.writeString(folder.resolve("nimscope.bash"), AutoComplete.bash("nimscope", line));
        Files.writeString(folder.resolve("_nimscope"), zsh(line));
    }

    private static String zsh(CommandLine line) {
        StringJoiner names = new StringJoiner(" ");
        StringBuilder cases = new StringBuilder();
        line.getSubcommands().forEach((name, command) -> {
            CommandSpec spec = command.getCommandSpec();
            names.add(quoted(name + ":" + spec.usageMessage().description()[0]));
            cases.append("  ").append(name).append(") _arguments");
            spec.options().forEach(option -> cases.append(" \\\n    ").append(quoted(argument(option))));
            spec.positionalParameters()
                    .forEach(parameter -> cases.append(" \\\n    ").append(quoted("*" + value(parameter))));
            cases.append(" ;;\n");
        });
        return ZSH.formatted(names, cases);
    }

    private static String argument(OptionSpec option) {
        return option.longestName() + "[" + option.description()[0] + "]"
                + (option.typeInfo().isBoolean() ? "" : value(option));
    }

    private static String value(ArgSpec argument) {
        Iterable<String> choices = argument.completionCandidates();
        String action = choices != null
                ? "(" + String.join(" ", choices) + ")"
                : argument.type() == Path.class ? "_files" : " ";
        return ":" + argument.paramLabel() + ":" + action;
    }

    private static String quoted(String text) {
        return "'" + text.replace("'", "'\\''") + "'";
    }

    static final class Presets implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Arrays.stream(Preset.values()).map(Preset::label).iterator();
        }
    }

    static final class Levels implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.PERFECT)
                    .map(Level::label)
                    .iterator();
        }
    }

    static final class Years implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Stream.of(Level.WHIRLWIND, Level.FOCAL).map(Level::label).iterator();
        }
    }
}
