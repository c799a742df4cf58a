package org.nimscope.table;

import org.nimscope.rules.Rules;

/** The boards of a finished table that lie under some smaller limits, numbered as a table of their own. */
public final class PartOfTable implements VerdictTable {
    private final VerdictTable whole;
    private final Shape shape;
    private final long lost;

    public PartOfTable(VerdictTable whole, Shape shape) {
        this.whole = whole;
        this.shape = shape;
        lost = lostRanks().count();
    }

    @Override
    public Rules rules() {
        return whole.rules();
    }

    @Override
    public Shape shape() {
        return shape;
    }

    @Override
    public long lost() {
        return lost;
    }

    @Override
    public long nextLost(int top, long from, long to) {
        Shape wide = whole.shape();
        long[] board = new long[wide.levels()];
        // A slice's rank leaves its largest heap out.
        long[] rest = new long[wide.levels() - 1];
        while (from < to) {
            shape.unrank(shape.levels(), shape.sliceStart(top) + from, board);
            long found = whole.nextLost(top, wide.rankInSlice(Shape.live(board)), wide.sliceSize(top));
            if (found == wide.sliceSize(top)) {
                break;
            }
            wide.unrank(rest.length, found, rest);
            // The rank of the lost board or, if one of its heaps is past its limit here, of the next board that is not.
            from = 0;
            for (int i = rest.length - 1, level = shape.levels() - 1; i >= 0; i--, level--) {
                int limit = shape.limit(Math.max(0, level));
                from += shape.starts(Math.max(0, level))[(int) Math.min(rest[i], limit + 1)];
                if (rest[i] > limit) {
                    break;
                } else if (i == 0) {
                    return Math.min(from, to);
                }
            }
        }
        return to;
    }
}
