package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.chance.Dice;
import org.nimscope.match.Match;
import org.nimscope.match.Seats;
import org.nimscope.notation.Heaps;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.referee.Tournament;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that say which games each pair of a tournament plays. */
final class StartOptions {
    private static final int USUAL_GAMES = 20;
    private static final int MOST_GAMES = 1_000_000;

    /** Outside Nim a dealt start may have no move, and is passed over. */
    private static final int MOST_DEALT_IN_VAIN = 10_000;

    @Parameters(paramLabel = "HEAP", description = "The start of every game (default: starts are dealt).")
    List<String> heaps = new ArrayList<>();

    @Option(
            names = "--games",
            paramLabel = "N",
            description = "Games for each pair (default: 20, or two for each of a file's boards).")
    @Nullable
    Integer games;

    @Option(names = "--seed", paramLabel = "S", description = "Repeat the dealt starts and the levels' chance moves.")
    long seed = Match.newSeed();

    @Option(names = "--heaps", paramLabel = "N", description = "Deal starts of N heaps (default: 4).")
    @Nullable
    Integer heapCount;

    @Option(names = "--largest", paramLabel = "N", description = "Deal heaps of 1 to N (default: 12).")
    @Nullable
    Integer largest;

    @Option(names = "--file", paramLabel = "F", description = "Take the starts from a board file.")
    @Nullable
    Path file;

    @Mixin
    FileOptions fileOptions = new FileOptions();

    void check() {
        if (Stream.of(!heaps.isEmpty(), file != null, heapCount != null || largest != null)
                        .filter(given -> given)
                        .count()
                > 1) {
            throw new BadInputException("give heaps, or --file, or --heaps and --largest to deal; choose one");
        }
        if (games != null && (games < 1 || games > MOST_GAMES)) {
            throw new BadInputException("--games takes 1 to 1,000,000, not " + games);
        }
        fileOptions.check(file);
    }

    Tournament.Terms terms(Invocation invocation, Ruleset rules, Duration markingTime) throws IOException {
        List<Board> starts = starts(invocation, rules);
        // A start has to be one that a record can hold.
        starts.forEach(start -> Match.of(Game.of(rules, start), Seats.TWO_PLAYERS, Level.PERFECT, seed));
        int count = games != null ? games : file != null ? 2 * starts.size() : USUAL_GAMES;
        return new Tournament.Terms(rules, starts, count, seed, markingTime);
    }

    private List<Board> starts(Invocation invocation, Ruleset rules) throws IOException {
        // Each start serves two games.
        int needed = (Objects.requireNonNullElse(games, USUAL_GAMES) + 1) / 2;
        if (file == null) {
            return heaps.isEmpty() ? deal(rules, needed) : List.of(Heaps.parse(heaps));
        }
        try (BoardList list = new BoardList(invocation, file, fileOptions, rules)) {
            return games != null ? list.first(needed) : list.all(MOST_GAMES / 2, "--games");
        }
    }

    private List<Board> deal(Ruleset rules, int count) {
        int size = Objects.requireNonNullElse(heapCount, rules.startingHeaps().orElse(4));
        int most = Objects.requireNonNullElse(largest, 12);
        if (size < 1 || size > Match.MOST_HEAPS || most < 1 || most > Match.LARGEST_HEAP) {
            throw new BadInputException("--heaps takes 1 to 26, and --largest 1 to 999");
        }
        Dice dice = Dice.splitMix(seed);
        List<Board> starts = Stream.generate(() -> Board.of(dice.longs(size, 1, most)))
                .limit((long) count + MOST_DEALT_IN_VAIN)
                .filter(start -> !rules.isOver(start))
                .limit(count)
                .toList();
        if (starts.isEmpty()) {
            throw new BadInputException(
                    "heaps of up to " + most + " have no move in this game; raise --largest, or give the heaps");
        }
        return starts;
    }
}
