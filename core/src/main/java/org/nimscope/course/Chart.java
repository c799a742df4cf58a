package org.nimscope.course;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.LiveTable;
import org.nimscope.words.Xor;

/** The small boards of a game in order, each with the truth about it: single heaps from 0 up, or in a game of two heaps a grid. */
public final class Chart {
    /** A chart has a few dozen tiny boards, so this never runs out of memory or time. */
    private static final Solver SOLVER = Solver.withoutThreadsOrFiles(1 << 20);

    /** What a pupil is asked. */
    public enum Kind {
        /** Whether each board in turn is won or lost. */
        COLOUR,
        /** The value of each heap in turn. */
        VALUES,
        /** Which boards are lost, in any order. */
        FIND
    }

    private final Kind kind;
    private final Ruleset rules;
    private final int across;
    private final int given;
    private final List<Board> boards;
    private long @Nullable [] values;

    /**
     * Makes a chart with some boards to a row, of which the first few are marked already.
     */
    Chart(Kind kind, Ruleset rules, int boards, int across, int given) {
        this.kind = kind;
        this.rules = rules;
        this.across = across;
        this.given = given;
        this.boards = IntStream.range(0, boards)
                .mapToObj(index -> isGrid() ? Board.of(index % across, index / across) : Board.of(index))
                .toList();
    }

    public Kind kind() {
        return kind;
    }

    public Ruleset rules() {
        return rules;
    }

    public List<Board> boards() {
        return boards;
    }

    public int across() {
        return across;
    }

    /** Returns whether each board has two heaps, with the first across and the second up. */
    public boolean isGrid() {
        return rules.startingHeaps().isPresent();
    }

    int given() {
        return given;
    }

    boolean isLost(int index) {
        return valueAt(index) == 0;
    }

    synchronized long valueAt(int index) {
        if (values == null) {
            values = boards.stream().mapToLong(this::valueOf).toArray();
        }
        return values[index];
    }

    /** Where heaps have no values of their own, any won board counts as 1. */
    long valueOf(Board board) {
        if (rules instanceof HeapSum sum) {
            return Xor.of(LiveTable.values(SOLVER, sum, board));
        }
        return SOLVER.solve(rules, board).outcome() == Outcome.LOSS ? 0 : 1;
    }

    /** Returns the boards that a move can leave. */
    List<Board> after(int index) {
        Board board = boards.get(index);
        return rules.moves(board).map(move -> rules.apply(board, move)).toList();
    }
}
