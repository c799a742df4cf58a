package org.nimscope.grade;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.nimscope.chance.Dice;
import org.nimscope.match.Match;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** Deals boards from a seed: one of each kind in turn, and larger in each round. */
public final class BoardDealer {
    /** After so many rounds the boards start small again. */
    private static final int ROUNDS = 8;

    /** A kind that so many tries do not give has run out, or does not occur under these rules. */
    private static final int MOST_TRIES = 100;

    /** Past 16 binary digits, within any language's int, and quick even for a program that tries every amount. */
    private static final long LARGEST_WITH_FORMULA = 100_000;

    /** Within reach of a student's table of Grundy values. */
    private static final long LARGEST_WITH_VALUES = 60;

    /** Within reach of a student's search of whole boards. */
    private static final long LARGEST_WITH_SEARCH = 20;

    /** Node.js prints a longer list on several lines. */
    private static final int MOST_HEAPS_WITH_FORMULA = 6;

    /** For each round, the kind of board from which its lost board is reached. */
    private static final List<BoardKind> NEAR_LOST = List.of(
            BoardKind.SMALL,
            BoardKind.EMPTY_HEAPS,
            BoardKind.ENDING,
            BoardKind.LARGE,
            BoardKind.ONE_HEAP,
            BoardKind.EMPTY_HEAPS,
            BoardKind.OVER_THE_CAP,
            BoardKind.LARGE);

    private final Examiner examiner;
    private final Ruleset rules;
    private final Dice dice;
    private final int fewestHeaps;
    private final int mostHeaps;
    private final boolean hasFixedSize;
    private final long largest;
    private final Set<Board> seen = new HashSet<>();

    /** Without {@code heaps} and {@code largest} it deals what a sound program for that game can answer in time. */
    public BoardDealer(Examiner examiner, long seed, Optional<Integer> heaps, Optional<Long> largest) {
        this.examiner = examiner;
        rules = examiner.rules();
        dice = Dice.splitMix(seed);
        boolean hasFormula = rules instanceof Rules nim && (nim.maxHeaps() == 1 || !nim.hasCap());
        boolean hasValues = !(rules instanceof Rules) && !rules.misere();
        this.largest = largest.orElse(
                hasFormula
                        ? Math.max(LARGEST_WITH_FORMULA, Math.min(2 * BoardKind.largestUsual(rules), Board.MAX_HEAP))
                        : hasValues ? LARGEST_WITH_VALUES : LARGEST_WITH_SEARCH);
        Optional<Integer> fixed =
                heaps.or(() -> rules.startingHeaps().stream().boxed().findFirst());
        hasFixedSize = fixed.isPresent();
        // With no more heaps than one move may take from, there is little to get wrong.
        fewestHeaps = fixed.orElse(rules instanceof Rules nim ? Math.min(nim.maxHeaps() + 1, Match.MOST_HEAPS) : 2);
        mostHeaps = fixed.orElse(Math.max(fewestHeaps + 1, hasFormula ? MOST_HEAPS_WITH_FORMULA : hasValues ? 4 : 3));
    }

    /** Returns so many different boards, or as many as it can find. */
    public List<SetBoard> deal(int count) {
        List<SetBoard> boards = new ArrayList<>();
        Set<BoardKind> kinds = EnumSet.allOf(BoardKind.class);
        for (int round = 0; boards.size() < count && !kinds.isEmpty(); round++) {
            for (BoardKind kind : List.copyOf(kinds)) {
                if (boards.size() < count) {
                    find(kind, round).ifPresentOrElse(boards::add, () -> kinds.remove(kind));
                }
            }
        }
        return boards;
    }

    private Optional<SetBoard> find(BoardKind kind, int round) {
        // Small boards run out, so tries that fail go on to those of later rounds.
        return IntStream.range(0, MOST_TRIES)
                .mapToObj(tries -> candidate(kind, (round + tries / ROUNDS) % ROUNDS))
                .flatMap(Optional::stream)
                .filter(set -> set.kind() == kind && seen.add(set.board()))
                .findFirst();
    }

    private Optional<SetBoard> candidate(BoardKind kind, int round) {
        Board board =
                Board.of(heaps(kind, round).stream().mapToLong(Long::longValue).toArray());
        if (kind != BoardKind.LOST) {
            return BoardKind.of(rules, board, false) == kind ? examiner.set(board) : Optional.empty();
        }
        // Few boards are lost, but a winning move always leaves one.
        return examiner.set(board)
                .flatMap(set -> set.kind() == BoardKind.LOST
                        ? Optional.of(set)
                        : Optional.of(rules.apply(board, set.rightMove()))
                                .filter(left -> left.size() == board.size())
                                .flatMap(examiner::set));
    }

    private List<Long> heaps(BoardKind kind, int round) {
        int sizes = mostHeaps - fewestHeaps + 1;
        int size = fewestHeaps + dice.nextInt(1 + (sizes - 1) * (round + 1) / ROUNDS);
        long small = between(4, BoardKind.LARGEST_SMALL, round);
        long usual = BoardKind.largestUsual(rules);
        long large = between(usual, largest, round);
        return switch (kind) {
            case SMALL -> oneAndOthers(from(1, small), size, () -> from(1, small));
            case ONE_HEAP -> oneAndOthers(from(1, usual), hasFixedSize || round % 2 == 1 ? size : 1, () -> 0);
            // In every fourth round the empty heaps are among heaps of 1, for which they may be taken.
            case EMPTY_HEAPS ->
                oneAndOthers(
                        0,
                        Math.min(size + 1, mostHeaps),
                        () -> from(round % 4 == 3 ? 1 : 0, round % 4 == 3 ? 2 : small));
            // Every other round has one larger heap, with an odd and an even number of ones in turn.
            case ENDING ->
                round % 2 == 0
                        ? oneAndOthers(from(2, small), fewestHeaps + round / 2 % sizes, () -> 1)
                        : oneAndOthers(1, fewestHeaps + dice.nextInt(sizes), () -> 1);
            case OVER_THE_CAP -> oneAndOthers(from(1, usual), size, () -> from(1, usual));
            // In every other round one heap alone has the highest binary digit, so no program can do without that.
            case LARGE -> {
                long one = from(large - large / 4, large);
                yield oneAndOthers(one, size, () -> from(1, round % 2 == 1 ? Long.highestOneBit(one) - 1 : large));
            }
            case LOST -> nearLost(round);
        };
    }

    /** With nothing to win, programs take 1 from the first heap or the last, or take a whole heap. Those may be illegal. */
    private List<Long> nearLost(int round) {
        List<Long> heaps = heaps(NEAR_LOST.get(round), round);
        if (NEAR_LOST.get(round) == BoardKind.EMPTY_HEAPS) {
            Collections.swap(heaps, heaps.indexOf(0L), round < ROUNDS / 2 ? 0 : heaps.size() - 1);
        }
        return heaps;
    }

    private List<Long> oneAndOthers(long one, int size, LongSupplier other) {
        List<Long> heaps = LongStream.concat(
                        LongStream.of(one), LongStream.generate(other).limit(size - 1L))
                .boxed()
                .collect(Collectors.toCollection(ArrayList::new));
        dice.shuffle(heaps);
        return heaps;
    }

    /** Grows by the same factor in each round. The strict power is the same on every machine. */
    private static long between(long first, long last, int round) {
        return Math.round(first * StrictMath.pow((double) last / first, (round + 1.0) / ROUNDS));
    }

    private long from(long least, long most) {
        return dice.longs(1, Math.min(least, largest), Math.min(Math.max(least, most), largest))[0];
    }
}
