package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Drills;
import org.nimscope.files.HandedInFiles;
import org.nimscope.match.Match;
import org.nimscope.notation.DrillLink;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.nimscope.tutor.Drill;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that say which boards a drill has: dealt, from a file, or from a teacher's link. */
final class WorkOptions {
    private final long chosenSeed = Match.newSeed();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Option(names = "--count", paramLabel = "N", description = "Set N boards (default: 10, or all of a file's).")
    @Nullable
    Integer count;

    @Option(
            names = "--heaps",
            paramLabel = "N",
            description = "Give every board N heaps (default: more as it goes on).")
    @Nullable
    Integer heaps;

    @Option(names = "--largest", paramLabel = "N", description = "Put at most N pieces in a heap.")
    @Nullable
    Integer largest;

    @Option(names = "--seed", paramLabel = "S", description = "Repeat a set.")
    @Nullable
    Long seed;

    @Option(names = "--file", paramLabel = "FILE", description = "Set the boards of a board file; - is standard input.")
    @Nullable
    Path file;

    @Mixin
    FileOptions fileOptions = new FileOptions();

    @Option(names = "--no-help", description = "Refuse hint and why.")
    boolean noHelp;

    @Option(names = "--title", paramLabel = "TEXT", description = "Name the work, on its worksheet and in its link.")
    @Nullable
    String title;

    @Option(
            names = "--work",
            paramLabel = "LINK",
            description =
                    "Take the boards and rules from a teacher's link, code or file; or go on with your own result.")
    @Nullable
    String link;

    long seed() {
        return seed != null ? seed : chosenSeed;
    }

    boolean isDealt() {
        return file == null && link == null;
    }

    Sheet sheet(Invocation invocation, Drills drills) throws IOException {
        fileOptions.check(file);
        if (link != null) {
            if (anyGiven(count, heaps, largest, seed, file, title) || noHelp || gameOptions.given()) {
                throw new BadInputException(
                        "--work takes the boards and rules from its link; leave the other options out");
            }
            return DrillLink.read(HandedInFiles.textOrFile(link));
        }
        if (file != null && anyGiven(heaps, largest)) {
            throw new BadInputException("--file has its own boards; leave out --heaps and --largest");
        }
        Ruleset rules = gameOptions.rules();
        Drill.Kind kind = new Drill.Kind(optional(heaps), optional(largest));
        List<Board> boards = file != null
                ? read(invocation, file)
                : drills.deal(rules, kind, optional(count).orElse(Drills.USUAL_COUNT), seed());
        kind.shortfall(rules, boards).ifPresent(reason -> invocation.note(reason));
        return Sheet.blank(new Work(rules, boards, !noHelp, Objects.requireNonNullElse(title, "")));
    }

    private List<Board> read(Invocation invocation, Path path) throws IOException {
        optional(count).ifPresent(Drill::checkCount);
        try (BoardList list = new BoardList(invocation, path, fileOptions, gameOptions.rules())) {
            return count != null ? list.first(count) : list.all(Drill.MOST_PUZZLES, "--count");
        }
    }

    private static boolean anyGiven(@Nullable Object... options) {
        return Stream.of(options).anyMatch(Objects::nonNull);
    }

    private static OptionalInt optional(@Nullable Integer option) {
        return option == null ? OptionalInt.empty() : OptionalInt.of(option);
    }
}
