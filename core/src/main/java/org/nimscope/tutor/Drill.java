package org.nimscope.tutor;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import org.nimscope.chance.Dice;
import org.nimscope.match.Match;
import org.nimscope.match.Reach;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** Proved boards, rising in difficulty. The same rules, kind, count and seed give the same boards. */
public final class Drill {
    public static final int MOST_PUZZLES = 500;

    /** Small enough for the table to be made at once, so that no board depends on how fast the machine is. */
    static final long MOST_TABLE_BOARDS = 200_000;

    private static final int TRIES_FOR_A_NEW_BOARD = 20;

    private Drill() {}

    public record Puzzle(Ruleset rules, Board board, Verdict.Proved verdict) {
        public static Puzzle of(Solver solver, Ruleset rules, Board board) {
            if (!(solver.solve(rules, board) instanceof Verdict.Proved proved)) {
                throw new BadInputException(say("the solver could not prove a board for this drill; try again"));
            }
            return new Puzzle(rules, board, proved);
        }

        /** Returns the answer, as a sheet of answers gives it. */
        public String answer() {
            return verdict.outcome() == Outcome.WIN
                    ? Phrases.instruction(rules, board, verdict.move().orElseThrow())
                    : say("There is no winning move.");
        }
    }

    /** The boards that a teacher wants: how many heaps, and how large at most. What is left out rises by itself. */
    public record Kind(OptionalInt heaps, OptionalInt largest) {
        public static final Kind RISING = new Kind(OptionalInt.empty(), OptionalInt.empty());

        public Kind {
            if (heaps.orElse(1) < 1 || heaps.orElse(1) > Match.MOST_HEAPS) {
                throw new BadInputException(say("a drill's boards have 1 to 26 heaps, not {number}", heaps.getAsInt()));
            }
            if (largest.orElse(1) < 1 || largest.orElse(1) > Match.LARGEST_HEAP) {
                throw new BadInputException(
                        say("a drill's largest heap is 1 to 999, not {number}", largest.getAsInt()));
            }
        }

        /** Returns why some dealt boards are not what was asked for, or nothing if they are. */
        public Optional<String> shortfall(Ruleset rules, List<Board> dealt) {
            long reached = dealt.stream().mapToLong(Board::largest).max().orElseThrow();
            long[] asked = new long[heapsAt(rules, 1)];
            Arrays.fill(asked, largest.orElse(1));
            if (reached < largest.orElse(0) && Reach.tableBoards(rules, Board.of(asked)) > MOST_TABLE_BOARDS) {
                return Optional.of(say(
                        "No heap here is above {reached}: under these rules, larger boards would take too long to mark."
                                + " Ask for fewer heaps to get larger ones.",
                        reached));
            }
            return dealt.stream()
                                            .map(board -> plainForm(rules, board))
                                            .distinct()
                                            .count()
                                    < dealt.size()
                            && !equals(RISING)
                    ? Optional.of(say("Some boards come twice, as there are few of this kind."))
                    : Optional.empty();
        }

        private int heapsAt(Ruleset rules, double difficulty) {
            int fewest = (rules instanceof Rules nim ? nim.maxHeaps() : 1) + 1;
            return heaps.orElse(rules.startingHeaps()
                    .orElse(Math.min(Match.MOST_HEAPS, fewest + (int) Math.round(difficulty * 2.4))));
        }

        private long largestAt(Ruleset rules, double difficulty) {
            if (largest.isPresent()) {
                // From half of the size that was asked for, up to all of it.
                return Math.round(Math.ceil(largest.getAsInt() * (1 + difficulty) / 2));
            }
            long plain = 4 + Math.round(difficulty * difficulty * 20);
            // Under a cap, later boards need heaps above it, or the cap would never matter.
            return rules instanceof Rules nim && nim.maxTake() <= 40
                    ? Math.max(plain, Math.round(difficulty * 2 * (nim.maxTake() + 1)))
                    : plain;
        }
    }

    public static void checkCount(int count) {
        if (count < 1 || count > MOST_PUZZLES) {
            throw new BadInputException(say("a drill has 1 to {most} boards, not {number}", MOST_PUZZLES, count));
        }
    }

    public static List<Puzzle> set(Solver solver, Ruleset rules, Kind kind, int count, long seed) {
        checkCount(count);
        Dice dice = Dice.splitMix(seed);
        Set<Board> seen = new HashSet<>();
        List<Puzzle> puzzles = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            // A short rising drill stays easy, but a size that was asked for is reached by the last board.
            double difficulty = kind.largest().isPresent() ? (i + 1.0) / count : (double) i / Math.max(count - 1, 4);
            boolean lost = i > 0 && dice.nextInt(4) == 0;
            Puzzle puzzle = puzzle(solver, rules, kind, difficulty, lost, dice);
            for (int tries = 0; !seen.add(plainForm(rules, puzzle.board())) && tries < TRIES_FOR_A_NEW_BOARD; tries++) {
                puzzle = puzzle(solver, rules, kind, difficulty, lost, dice);
            }
            puzzles.add(puzzle);
        }
        return List.copyOf(puzzles);
    }

    /** Boards that differ only in an order that does not matter are one puzzle. */
    private static Board plainForm(Ruleset rules, Board board) {
        boolean ignoresOrder = rules instanceof Rules || (rules instanceof HeapSum sum && !sum.isMixed());
        return ignoresOrder ? Board.of(Arrays.stream(board.heaps()).sorted().toArray()) : board;
    }

    private static Puzzle puzzle(Solver solver, Ruleset rules, Kind kind, double difficulty, boolean lost, Dice dice) {
        int heaps = kind.heapsAt(rules, difficulty);
        long largest = kind.largestAt(rules, difficulty);
        if (!(rules instanceof Rules)) {
            return new FamilyDealer(solver, rules, heaps, kind.largest())
                    .puzzle(largest, lost ? Outcome.LOSS : Outcome.WIN, dice);
        }
        Board board = Board.of(dice.longs(heaps, 1, largest));
        while (Reach.tableBoards(rules, board) > MOST_TABLE_BOARDS) {
            largest--;
            board = Board.of(dice.longs(heaps, 1, largest));
        }
        Puzzle puzzle = Puzzle.of(solver, rules, board);
        if (!lost || puzzle.verdict().outcome() == Outcome.LOSS) {
            return puzzle;
        }
        Board after = rules.apply(board, puzzle.verdict().move().orElseThrow());
        long[] left = Arrays.stream(after.heaps()).filter(heap -> heap > 0).toArray();
        boolean fits = kind.heaps().isPresent() ? left.length == heaps : left.length > 1;
        return fits ? Puzzle.of(solver, rules, Board.of(left)) : puzzle;
    }
}
