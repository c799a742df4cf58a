package org.nimscope.solver;

import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.VerdictTable;

/**
 * How many boards lie at or below some limits, order ignored, and how many of them are lost.
 *
 * @param rules the rules
 * @param limits the limits that are not 0, smallest first; a single 0 if all are
 * @param boards the boards, the empty one included
 * @param lost those that the player to move loses
 */
public record TableCounts(Rules rules, Board limits, long boards, long lost) {
    static TableCounts of(VerdictTable table) {
        long[] limits = table.shape().limits();
        return new TableCounts(
                table.rules(),
                limits.length == 0 ? Board.of(0) : Board.of(limits),
                table.shape().boards(),
                table.lost());
    }
}
