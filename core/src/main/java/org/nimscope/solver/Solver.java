package org.nimscope.solver;

import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.SweptTable;
import org.nimscope.table.TableStore;

/**
 * The one door to verdicts. It tries the theorems, then its tables, then one move onto a board that those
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
    private final Tables tables;
    private final int threads;

    /** Makes a solver that may use every core and half of the JVM's memory, and reads no files. */
    public Solver() {
        this(builder());
    }

    private Solver(Builder builder) {
        tables = new Tables(builder.memory, builder.store);
        threads = builder.threads;
    }

    /** Returns a builder, for a solver with other limits or with stored tables. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the Grundy value of a board, which is known in normal play with one heap a move. */
    public static OptionalLong nimSum(Rules rules, Board board) {
        return rules.maxHeaps() == 1 && !rules.misere()
                ? OptionalLong.of(new NimSum(rules, board).sum())
                : OptionalLong.empty();
    }

    /** Solves a board within {@link Budget#DEFAULT}. */
    public Verdict solve(Rules rules, Board board) {
        return solve(rules, board, Budget.DEFAULT);
    }

    /** Solves a board within a budget. Choosing the move can add some milliseconds to the time limit. */
    public Verdict solve(Rules rules, Board board, Budget budget) {
        Verdict theorem = Theorems.verdict(rules, board);
        if (theorem != null) {
            return theorem;
        }
        Inquiry inquiry = new Inquiry(rules, tables, threads, new Deadline(budget));
        return tables.withSoundFiles(rules, () -> inquiry.solve(board));
    }

    /** Returns what a theorem or a finished table says of a board. It never searches or sweeps. */
    public Outcome lookUp(Rules rules, Board board) {
        return tables.withSoundFiles(rules, () -> Inquiry.lookUp(rules, tables, board));
    }

    /** Lists a board's winning moves, up to {@code most} of them. */
    public WinningMoves winningMoves(Rules rules, Board board, int most, Budget budget) {
        Inquiry inquiry = new Inquiry(rules, tables, threads, new Deadline(budget));
        return tables.withSoundFiles(rules, () -> inquiry.winningMoves(board, most));
    }

    /**
     * Sweeps ahead of need, smallest boards first, as much of the table under a board as the budget and the
     * memory allow. Later calls answer from it and carry it on. Run it on a thread of its own while a player thinks.
     */
    public void prepare(Rules rules, Board board, Budget budget) {
        if (!rules.hasFormulaUpTo(board)) {
            new Inquiry(rules, tables, threads, new Deadline(budget)).prepare(board);
        }
    }

    /** The settings of a solver. */
    public static final class Builder {
        private int threads = Runtime.getRuntime().availableProcessors();
        private long memory = Runtime.getRuntime().maxMemory() / 2;
        private @Nullable TableStore store;

        private Builder() {}

        /** Sets the most threads that one sweep uses. Verdicts never depend on it. */
        public Builder threads(int count) {
            threads = SweptTable.checkThreads(count);
            return this;
        }

        /** Sets the most bytes that tables and sweeps use in all. More than 80% of the JVM's memory counts as that. */
        public Builder memory(long bytes) {
            if (bytes < 0) {
                throw new BadInputException("memory cannot be negative");
            }
            memory = Math.min(bytes, Runtime.getRuntime().maxMemory() / 5 * 4);
            return this;
        }

        /** Answers from the tables that {@code nimscope table --save} put in a folder; a damaged one is a warning. */
        public Builder storedTables(Path folder, Consumer<String> warnings) {
            store = new TableStore(folder, warnings);
            return this;
        }

        /** Returns the solver. */
        public Solver build() {
            return new Solver(this);
        }
    }
}
