package org.nimscope.solver;

import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.table.Setback;
import org.nimscope.table.TableStore;
import org.nimscope.table.VerdictTable;
import org.nimscope.verify.Claim;

/** A table as the checker sees it: just its rules, its limits and which of its boards it holds as lost. */
record TableClaim(VerdictTable table) implements Claim {
    @Override
    public Rules rules() {
        return table.rules();
    }

    @Override
    public Board limits() {
        return TableCounts.of(table).limits();
    }

    @Override
    public long firstLost(long from, long to) {
        try {
            return table.nextLost(from, to);
        } catch (TableStore.Damaged damage) {
            throw unreadable(damage);
        } catch (Setback failed) {
            throw diskFailed();
        }
    }

    static BadInputException unreadable(TableStore.Damaged damage) {
        return new BadInputException("cannot use " + damage.file() + ": " + damage.getMessage()
                + "; name a file that 'nimscope table --save' made, or save it again");
    }

    static BadInputException diskFailed() {
        return new BadInputException(
                "this table outgrew the memory, and the disk failed to hold the rest in a temporary file;"
                        + " free or change the disk, or use fewer or smaller heaps");
    }
}
