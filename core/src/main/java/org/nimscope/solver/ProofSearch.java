package org.nimscope.solver;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Cycle;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Lease;
import org.nimscope.supply.Need;
import org.nimscope.supply.Shortcut;
import org.nimscope.supply.Source;
import org.nimscope.supply.Supply;
import org.nimscope.supply.TableMaker;
import org.nimscope.table.Cause;
import org.nimscope.table.Measure;
import org.nimscope.table.Setback;
import org.nimscope.table.Table;
import org.nimscope.table.VerdictTable;

/** The order in which things are tried for one board, within one call's deadline. */
final class ProofSearch {
    final Rules rules;
    final Board board;
    final Supply supply;
    final Deadline deadline;
    final Gate gate;

    private @Nullable Boolean tableIsSmall;

    /** The limits of the table that the attempt in hand is after. */
    private Board wanted;

    /** What first stood in the way of the last search. The first table tried is the smallest, and so the one to mend. */
    private @Nullable Block block;

    /** Why the table under some limits was not made. */
    record Block(Cause cause, Board limits) {}

    ProofSearch(Rules rules, Board board, Supply supply, Deadline deadline) {
        this.rules = rules;
        this.board = board;
        this.supply = supply;
        this.deadline = deadline;
        gate = new Gate(rules, board);
        wanted = board;
    }

    static Outcome lookUp(Rules rules, Supply supply, Board board) {
        Proof proof = Proof.covering(rules, board);
        if (proof != null) {
            return proof.theorem().isLost(rules, board) ? Outcome.LOSS : Outcome.WIN;
        }
        Source source = supply.find(Measure.VERDICT, rules, board);
        return source == null ? Outcome.UNKNOWN : source.showsLost(board) ? Outcome.LOSS : Outcome.WIN;
    }

    Verdict solve() {
        Verdict verdict = prove();
        if (verdict != null) {
            return verdict;
        }
        BooleanSupplier stop = Share.GUESS.of(deadline);
        return gate.unknown(Guess.choose(rules, board, left -> isProvedWon(left, stop), stop), requireNonNull(block));
    }

    /** Returns the verdict, or null if it is out of reach. */
    Verdict.@Nullable Proved prove() {
        return firstOf(List.of(
                gate::byTheorem,
                () -> from(supply.find(Measure.VERDICT, rules, board)),
                () -> tableIsSmall() ? null : inOneMove(board, Share.MOVE_BEFORE_A_TABLE.of(deadline)),
                () -> tableIsSmall() ? null : from(byPeriod(Measure.VERDICT)),
                () -> tableIsSmall() ? null : from(new Shortcut(maker(Measure.VERDICT), board).find()),
                () -> from(maker(Measure.VERDICT).make(board, Need.MOVE)),
                // Even an unfinished table may have come within a move of the board.
                () -> inOneMove(board, Share.MOVE_AFTER_A_TABLE.of(deadline))));
    }

    /** Returns where to look up a measure of the board and of all that it can move to; null if that is out of reach. */
    @Nullable
    Source sourceOf(Measure measure) {
        return firstOf(List.of(
                () -> supply.find(measure, rules, board),
                () -> maker(measure).planner().isSmall(board) ? null : byPeriod(measure),
                () -> Source.direct(cover(measure, board))));
    }

    /** Returns how the verdicts repeat as the largest heap grows, or null. */
    @Nullable
    Cycle period() {
        return firstOf(List.of(() -> period(Measure.VERDICT)));
    }

    /** Returns what first stopped the last search, or null if nothing did. */
    @Nullable
    Cause cause() {
        return block == null ? null : block.cause();
    }

    /** An attempt answers null if it does not apply. One that is stopped says nothing of the board either. */
    private <T> @Nullable T firstOf(List<Supplier<@Nullable T>> attempts) {
        block = null;
        for (Supplier<@Nullable T> attempt : attempts) {
            wanted = board;
            try {
                T answer = attempt.get();
                if (answer != null) {
                    return answer;
                }
            } catch (Setback stopped) {
                block = block == null ? new Block(stopped.reason(), wanted) : block;
            }
        }
        return null;
    }

    private TableMaker maker(Measure measure) {
        return supply.maker(measure, rules, deadline);
    }

    /** Worked out only once it is asked, as a forecast takes longer than a look-up. */
    private boolean tableIsSmall() {
        if (tableIsSmall == null) {
            tableIsSmall = maker(Measure.VERDICT).planner().isSmall(board);
        }
        return tableIsSmall;
    }

    private @Nullable Source byPeriod(Measure measure) {
        Cycle cycle = period(measure);
        return cycle == null ? null : cycle.source(cover(measure, cycle.standIn(board)), board);
    }

    private @Nullable Cycle period(Measure measure) {
        return supply.periods.prove(measure, rules, board, limits -> cover(measure, limits), deadline);
    }

    private Table cover(Measure measure, Board limits) {
        wanted = limits;
        return maker(measure).cover(limits);
    }

    private Verdict.@Nullable Proved from(@Nullable Lease lease) {
        if (lease == null) {
            return null;
        }
        try (lease) {
            Source source = Source.direct(lease.table());
            Move move = lease.move();
            return move == null ? from(source) : gate.winByTable(move, source);
        }
    }

    private Verdict.@Nullable Proved from(@Nullable Source source) {
        return source == null ? null : gate.byTable(source, supply.movesInto(source, board));
    }

    /** Looks for one move onto a board that a theorem or a table at hand proves lost. */
    private Verdict.@Nullable Win inOneMove(Board start, BooleanSupplier stop) {
        for (Proof proof : Proof.THEOREMS) {
            Move move = proof.theorem().moveInto(rules, start, stop);
            if (move != null
                    && rules.objection(start, move).isEmpty()
                    && gate.isLostByTheorem(rules.apply(start, move))) {
                return new Gate(rules, start).winByTheorem(move);
            }
        }
        for (VerdictTable table : supply.verdictTables(rules)) {
            Source source = Source.direct(table);
            // A table may hold some lost boards of a stage that is not finished, and those prove nothing yet.
            Move move = supply.movesInto(source, start)
                    .filter(each -> source.covers(rules.apply(start, each)))
                    .first(stop);
            if (move != null) {
                return new Gate(rules, start).winByTable(move, source);
            }
        }
        return null;
    }

    private boolean isProvedWon(Board left, BooleanSupplier stop) {
        Outcome known = lookUp(rules, supply, left);
        return known == Outcome.UNKNOWN ? inOneMove(left, stop) != null : known == Outcome.WIN;
    }
}
