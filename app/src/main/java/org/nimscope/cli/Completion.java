package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Iterator;
import java.util.stream.Stream;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.match.Preset;
import org.nimscope.play.Level;
import picocli.AutoComplete;

/** Generates shell completion from the commands. The build runs it for the archives. */
public final class Completion {
    private Completion() {}

    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        // The script serves zsh as well.
        Files.writeString(folder.resolve("nimscope.bash"), AutoComplete.bash("nimscope", Main.commandLine()));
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

    static final class GameNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return HeapGames.names().iterator();
        }
    }
}
