package org.nimscope.solver;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Lease;
import org.nimscope.supply.Need;
import org.nimscope.supply.Planner;
import org.nimscope.supply.Supply;
import org.nimscope.table.Measure;
import org.nimscope.table.Shape;
import org.nimscope.table.TableStore;
import org.nimscope.table.Threads;
import org.nimscope.table.store.FolderStore;
import org.nimscope.table.threads.JvmThreads;
import org.nimscope.theorem.NimSum;

/**
 * The one door to verdicts and values. It tries the theorems, then its tables, then one move onto a board that those
 * prove lost, then a new table; failing all, it says so and guesses.
 *
 * <pre>{@code
 * Solver solver = new Solver();
 * Verdict verdict = solver.solve(Rules.PLAIN, Board.of(5, 6, 7));
 * System.out.println(verdict.outcome() + ": take " + verdict.move().orElseThrow());
 * }</pre>
 *
 * <p>A solver keeps its tables, within its memory limit, so keep and share one. It is safe for many threads.
 */
public final class Solver {
    /** Enough to number heaps of four million pieces in all. */
    private static final long NUMBERING_BYTES = 64 << 20;

    private final Supply supply;

    /** Makes a solver that may use every core and half of the JVM's memory, and reads no files. */
    public Solver() {
        this(builder().supply());
    }

    Solver(Supply supply) {
        this.supply = supply;
    }

    /**
     * Returns a solver that never starts a thread or touches a file, for places that have neither, such as a browser.
     * It makes no table of more than 200 heaps.
     *
     * @param memory the most bytes that its tables use in all
     */
    public static Solver withoutThreadsOrFiles(long memory) {
        return new Solver(new Supply(memory, Threads.CALLER, TableStore.NONE));
    }

    /** Returns how many boards lie at or below one, order ignored; nothing if they are too many to number. */
    public static OptionalLong boardsUnder(Board board) {
        Optional<Shape> shape = Shape.under(board.heaps(), NUMBERING_BYTES);
        return shape.isPresent() ? OptionalLong.of(shape.get().boards()) : OptionalLong.empty();
    }

    /** Returns a builder, for a solver with other limits or with stored tables. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the Grundy value of a board, which is known in normal play with one heap a move. */
    public static OptionalLong nimSum(Rules rules, Board board) {
        return rules.maxHeaps() == 1 && !rules.misere()
                ? OptionalLong.of(NimSum.of(rules, board))
                : OptionalLong.empty();
    }

    /** Solves a board within {@link Budget#DEFAULT}. */
    public Verdict solve(Rules rules, Board board) {
        return solve(rules, board, Budget.DEFAULT);
    }

    /** Solves a board within a budget. Choosing the move can add some milliseconds to the time limit. */
    public Verdict solve(Rules rules, Board board, Budget budget) {
        // Asked first by itself, so that a large file of such boards starts no clock and no search.
        Verdict theorem = new Gate(rules, board).byTheorem();
        return theorem != null ? theorem : ask(rules, board, budget, ProofSearch::solve);
    }

    /** Returns what a theorem or a finished table says of a board. It never searches, and makes no table. */
    public Outcome lookUp(Rules rules, Board board) {
        return supply.withSoundFiles(() -> ProofSearch.lookUp(rules, supply, board));
    }

    /** Lists a board's winning moves, up to {@code most} of them. */
    public WinningMoves winningMoves(Rules rules, Board board, int most, Budget budget) {
        return ask(rules, board, budget, search -> new AllWinningMoves(search).list(most));
    }

    /** Returns exactly how many moves win, even if they are too many to list; nothing if that is out of reach. */
    public Optional<BigInteger> countWinningMoves(Rules rules, Board board, Budget budget) {
        return ask(rules, board, budget, search -> Optional.ofNullable(new AllWinningMoves(search).count()));
    }

    /**
     * Returns a board's Grundy value and remoteness, as far as the budget and the memory reach. A table made for them
     * is kept, so ask for the largest board first and the boards under it take no time.
     */
    public Values values(Rules rules, Board board, Budget budget) {
        return ask(rules, board, budget, search -> new Valuation(search).values(true));
    }

    /** As {@link #values}, for the remoteness alone, which is about half of the work. */
    public Optional<BigInteger> remoteness(Rules rules, Board board, Budget budget) {
        return ask(
                rules,
                board,
                budget,
                search -> new Valuation(search).values(false).remoteness());
    }

    /**
     * Values every board at or below some limits, and returns them lazily in the form and order of {@link
     * LostBoards#stream}; nothing if the budget ends first.
     *
     * @throws BadInputException if the memory is too small
     */
    public Optional<Stream<Values>> valuesUpTo(Rules rules, Board limits, Budget budget) {
        Deadline deadline = budget.start();
        Function<Measure, Lease> tables =
                measure -> supply.maker(measure, rules, deadline).make(limits, Need.COVER);
        Planner largest = supply.maker(Measure.REMOTENESS, rules, deadline).planner();
        return WholeTables.unlessStopped(largest, limits, () -> Valuation.everyBoard(rules, limits, tables));
    }

    /**
     * Returns how verdicts repeat as a board's largest heap grows, which is what {@link Proof#PERIOD} rests on. There is
     * nothing if that heap does not stand far above the others, or no table within the budget shows a period.
     * {@link #searchPeriod} tells which.
     */
    public Optional<Period> period(Rules rules, Board board, Budget budget) {
        return searchPeriod(rules, board, budget).period();
    }

    /** As {@link #period}, and says why if there is none. */
    public PeriodSearch searchPeriod(Rules rules, Board board, Budget budget) {
        return ask(rules, board, budget, search -> {
            Optional<Period> period =
                    Optional.ofNullable(search.period()).map(cycle -> new Period(cycle.start(), cycle.length()));
            return new PeriodSearch(period, Optional.ofNullable(search.cause()).map(Gate::obstacleOf));
        });
    }

    /** As {@link #solve(Rules, Board)}, for any game. */
    public Verdict solve(Ruleset rules, Board board) {
        return solve(rules, board, Budget.DEFAULT);
    }

    /**
     * As {@link #solve(Rules, Board, Budget)}, for any game. A {@link HeapSum} in normal play is settled by its heaps'
     * values, and a game with no formula by a search.
     */
    public Verdict solve(Ruleset rules, Board board, Budget budget) {
        return rules instanceof Rules nim
                ? solve(nim, board, budget)
                : new FamilyQuestion(rules, board, supply, budget).solve();
    }

    /** As {@link #lookUp(Rules, Board)}, for any game. */
    public Outcome lookUp(Ruleset rules, Board board) {
        return rules instanceof Rules nim
                ? lookUp(nim, board)
                : new FamilyQuestion(rules, board, supply, Budget.DEFAULT).lookUp();
    }

    /** As {@link #winningMoves(Rules, Board, int, Budget)}, for any game. */
    public WinningMoves winningMoves(Ruleset rules, Board board, int most, Budget budget) {
        return rules instanceof Rules nim
                ? winningMoves(nim, board, most, budget)
                : new FamilyQuestion(rules, board, supply, budget).winningMoves(most);
    }

    /** As {@link #countWinningMoves(Rules, Board, Budget)}, for any game. */
    public Optional<BigInteger> countWinningMoves(Ruleset rules, Board board, Budget budget) {
        return rules instanceof Rules nim
                ? countWinningMoves(nim, board, budget)
                : new FamilyQuestion(rules, board, supply, budget).countWinningMoves();
    }

    /** As {@link #values(Rules, Board, Budget)}, for any game. Outside Nim the remoteness takes a search of every move. */
    public Values values(Ruleset rules, Board board, Budget budget) {
        return rules instanceof Rules nim
                ? values(nim, board, budget)
                : new FamilyQuestion(rules, board, supply, budget).values(true);
    }

    /** As {@link #remoteness(Rules, Board, Budget)}, for any game. */
    public Optional<BigInteger> remoteness(Ruleset rules, Board board, Budget budget) {
        return rules instanceof Rules nim
                ? remoteness(nim, board, budget)
                : new FamilyQuestion(rules, board, supply, budget).values(false).remoteness();
    }

    /** Returns what each heap of a board is worth in normal play; nothing if that is out of reach. */
    public Optional<List<HeapValue>> heapValues(HeapSum game, Board board, Budget budget) {
        return new FamilyQuestion(game.withMisere(false), board, supply, budget).heapValues();
    }

    /** Works out a rule's values for single heaps, until they prove a period or the budget or the memory ends. */
    public Sequence sequence(HeapRule rule, Budget budget) {
        return Sequence.of(rule, OptionalLong.empty(), supply, budget.start());
    }

    /**
     * The same, for the heaps up to one. It has a period only if those values prove it.
     *
     * @throws BadInputException at once, if the memory is too small for them
     */
    public Sequence sequence(HeapRule rule, long upTo, Budget budget) {
        return Sequence.of(rule, OptionalLong.of(upTo), supply, budget.start());
    }

    /**
     * As {@link #sequence(HeapRule, long, Budget)}, but it carries on from the values that this solver has kept, and keeps
     * the new ones. So a long sequence can be made in many short calls. The sequence is valid only until the reader returns.
     */
    public <T> T readSequence(HeapRule rule, long upTo, Budget budget, Function<Sequence, T> reader) {
        return Sequence.read(rule, upTo, supply, budget.start(), reader);
    }

    private <T> T ask(Rules rules, Board board, Budget budget, Function<ProofSearch, T> question) {
        ProofSearch search = new ProofSearch(rules, board, supply, budget.start());
        return supply.withSoundFiles(() -> question.apply(search));
    }

    /**
     * Makes, ahead of need and smallest boards first, as much of the table under a board as the budget and the
     * memory allow. Later calls answer from it and carry it on. Run it on a thread of its own while a player thinks.
     */
    public void prepare(Rules rules, Board board, Budget budget) {
        if (!rules.hasFormulaUpTo(board)) {
            supply.maker(Measure.VERDICT, rules, budget.start()).prepare(board);
        }
    }

    /**
     * Decides every board at or below some limits, and returns the lost ones; nothing if the budget ends first. A
     * solver with {@link Builder#storedTables} answers from those, and puts what does not fit its memory in a temporary
     * file there.
     *
     * @throws BadInputException if the memory is too small, or that file fails
     */
    public Optional<LostBoards> lostBoards(Rules rules, Board limits, Budget budget) {
        return lostBoards(rules, limits, budget, TableOptions.USUAL);
    }

    /** The same, with a checkpoint or with sampling. */
    public Optional<LostBoards> lostBoards(Rules rules, Board limits, Budget budget, TableOptions options) {
        return WholeTables.make(supply, rules, limits, false, budget, options);
    }

    /** As {@link #lostBoards}, but only counts them, which can take far less memory. */
    public Optional<TableCounts> countLost(Rules rules, Board limits, Budget budget) {
        return countLost(rules, limits, budget, TableOptions.USUAL);
    }

    /** The same, with a checkpoint or with sampling. */
    public Optional<TableCounts> countLost(Rules rules, Board limits, Budget budget, TableOptions options) {
        Optional<LostBoards> table = WholeTables.make(supply, rules, limits, true, budget, options);
        table.ifPresent(LostBoards::close);
        return table.map(LostBoards::counts);
    }

    /** The settings of a solver. */
    public static final class Builder {
        private static final int MOST_THREADS = 1024;

        /** What a small JVM needs for everything but tables. */
        private static final long SPARE_BYTES = 16 << 20;

        private int threads = Runtime.getRuntime().availableProcessors();
        private long memory = Runtime.getRuntime().maxMemory() / 2;
        private TableStore store = TableStore.NONE;

        private Builder() {}

        /** Sets the most threads that work on one table; 1 is the caller's own. Verdicts never depend on it. */
        public Builder threads(int count) {
            if (count < 1 || count > MOST_THREADS) {
                throw new BadInputException("threads must be 1 to " + MOST_THREADS + ", not " + count);
            }
            threads = count;
            return this;
        }

        /** Sets the most bytes that tables use in all, while they are made and after. A tenth of the JVM's memory, and at least 16 MB, is always left for the rest. */
        public Builder memory(long bytes) {
            if (bytes < 0) {
                throw new BadInputException("memory cannot be negative");
            }
            long all = Runtime.getRuntime().maxMemory();
            memory = Math.min(bytes, Math.max(0, all - Math.max(all / 10, SPARE_BYTES)));
            return this;
        }

        /** Answers from the tables that {@code nimscope table --save} put in a folder; a damaged one is a warning. */
        public Builder storedTables(Path folder, Consumer<String> warnings) {
            store = new FolderStore(folder, warnings);
            return this;
        }

        /** Returns the solver. */
        public Solver build() {
            return new Solver(supply());
        }

        private Supply supply() {
            return new Supply(memory, new JvmThreads(threads), store);
        }
    }
}
