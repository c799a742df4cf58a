package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.match.FamilyGame;
import org.nimscope.match.Match;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.words.UserText;

/** A game that somebody has made up, by ticking what a move may do or by typing its name. */
public record Invention(HeapRule rule) {
    /** More rows of ticks than this would not be read. A longer code can still be typed. */
    private static final int MOST_TICKED = 24;

    /** A game to play has heaps this much above the smallest that has a move, which makes for a few moves each. */
    private static final long[] ROOM_TO_PLAY = {6, 9};

    /** Reads a name or a code, or amounts with nothing before them, as in {@code 1, 3, 4} or <code>{2-5}</code>. */
    public static Invention typed(String text) {
        String bare = UserText.plainWidth(text)
                .replace('{', ' ')
                .replace('}', ' ')
                .replace(';', ',')
                .strip();
        if (bare.isEmpty()) {
            throw new BadInputException(say("tick a box, or type some amounts or a code"));
        }
        // A code may be written with a decimal comma, but no list of amounts starts with 0.
        boolean areAmounts = bare.charAt(0) > '0' && bare.charAt(0) <= '9' && bare.indexOf('.') < 0;
        String amounts = Stream.of(bare.replace(',', ' ').split(" ", -1))
                .filter(word -> !word.isEmpty())
                .collect(Collectors.joining(","));
        return new Invention(Sequences.ruleNamed(areAmounts ? "take:" + amounts : text));
    }

    /** Reads an octal digit for each amount from 0. Where they only take and never split, the game is named by its amounts. */
    public static Invention ticked(long[] digits) {
        if (Arrays.stream(digits).anyMatch(digit -> digit < 0 || digit > 7)) {
            throw new BadInputException(say("each of \"digits\" must be 0 to 7"));
        }
        List<String> amounts = IntStream.range(0, digits.length)
                .filter(take -> digits[take] != 0)
                .mapToObj(String::valueOf)
                .toList();
        if (Arrays.stream(digits).allMatch(digit -> digit == 0 || digit == 3)) {
            return typed(String.join(",", amounts));
        }
        return typed(digits[0] + "."
                + Arrays.stream(digits).skip(1).mapToObj(String::valueOf).collect(Collectors.joining()));
    }

    /** Returns the digits that {@link #ticked} reads, if the game has a short enough code. */
    public Optional<long[]> digits() {
        return HeapGames.octalCode(rule)
                .map(code -> code.replace(".", "")
                        .chars()
                        .mapToLong(digit -> digit - '0')
                        .toArray())
                .filter(digits -> digits.length <= MOST_TICKED + 1);
    }

    /** Returns the game's usual name, if it has one. */
    public Optional<String> title() {
        Optional<String> code = HeapGames.octalCode(rule);
        return Stream.of(FamilyGame.values())
                .filter(game -> game.id().equals(rule.id())
                        || (code.isPresent()
                                && game.rules() instanceof HeapSum sum
                                && !sum.isMixed()
                                && code.equals(
                                        HeapGames.octalCode(sum.heapRules().get(0)))))
                .map(FamilyGame::title)
                .findFirst();
    }

    /** Returns a board to play it on, unless no heap that a game may have has a move. */
    public Optional<Board> board() {
        return LongStream.rangeClosed(1, Match.LARGEST_HEAP)
                .filter(size -> rule.cuts(size).findFirst().isPresent())
                .boxed()
                .findFirst()
                .map(least -> {
                    long[] heaps = Arrays.stream(ROOM_TO_PLAY)
                            .map(room -> Math.min(Match.LARGEST_HEAP, least + room))
                            .toArray();
                    // In a code such as 0.1, only some sizes have a move at all.
                    heaps[0] = HeapSum.of(rule).isOver(Board.of(heaps)) ? least : heaps[0];
                    return Board.of(heaps);
                });
    }
}
