package org.nimscope.table;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;

/** A growing table of verdicts. It can be searched stage by stage, and be saved and restored between two stages. */
public abstract class GrowingVerdicts extends GrowingTable implements VerdictTable {
    /** The ranks from one up to, but not including, another. */
    public record Run(long from, long to) {}

    /** Takes lost boards up to 64 at a time: bit i stands for the rank {@code first + i}. */
    @FunctionalInterface
    public interface WordSink {
        void accept(long first, long bits);
    }

    protected GrowingVerdicts(Rules rules, Shape shape, Resources resources) {
        super(rules, shape, resources);
    }

    /** As {@link #movesToLost}, but it may leave out all but the lost boards of the newest stage. */
    public abstract boolean movesToNewest(Board board, BooleanSupplier stop, Predicate<Move> wantsMore);

    /** Returns the ranks that the newest stage has made ready to be checked against the rules. */
    public abstract List<Run> newestRuns();

    /** Gives every lost board that the table holds in its finished stages, in order. */
    public abstract void save(WordSink sink);

    /** Makes a new table stand where a saved one stood, given its finished stages, its count and its lost boards. */
    public final void restore(int stages, long lostInThem, Consumer<WordSink> saved) {
        restoreBoards(stages, saved);
        finishStages(stages, lostInThem);
    }

    protected abstract void restoreBoards(int stages, Consumer<WordSink> saved);
}
