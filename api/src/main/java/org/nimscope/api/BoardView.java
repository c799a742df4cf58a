package org.nimscope.api;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.nimscope.match.Match;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapRule;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.Span;

/**
 * A game's board as a page draws it, with every legal move, so that the page need know no rule. Each heap of the start is a
 * row. Its pieces never shift: a move leaves a gap, and the heaps of a split stay side by side in their row.
 *
 * @param rows one for each heap of the start
 * @param places one for each heap as they now stand
 * @param together the amounts that a move may take from every heap at once, beyond what the places allow
 */
public record BoardView(Layout layout, List<Row> rows, List<Place> places, List<Span> together) {
    /** How the rows are set out. */
    public enum Layout {
        ROWS,
        QUEEN,
        STAIRS
    }

    /** What a row's pieces look like, which follows from what its moves can do. */
    public enum Look {
        PIECES,
        /** Only some amounts can be taken, so those are shown. */
        AMOUNTS,
        /** Pieces can be taken from the middle. */
        PINS,
        /** A heap can be cut in two, with nothing taken. */
        SPLITS
    }

    /** The rule is given where each row has its own. */
    public record Row(long size, Look look, Optional<String> rule) {}

    /**
     * Where a heap stands, and what a move may do to it.
     *
     * @param offset the places in its row that come before it
     * @param takes the amounts that may be taken off its end
     * @param cuts all other moves
     */
    public record Place(int row, long offset, List<Span> takes, List<Cuts> cuts) {}

    /** The moves that take one amount, and leave any of some numbers of pieces before the gap and at least one after it. */
    public record Cuts(long take, Span before) {}

    public static BoardView of(Game game) {
        Ruleset rules = game.ruleset();
        Board board = game.board();
        Layout layout = switch (rules.id()) {
            case "wythoff" -> Layout.QUEEN;
            case "staircase" -> Layout.STAIRS;
            default -> Layout.ROWS;
        };
        List<Row> rows = rowsOf(rules, game.start());
        List<Span> together = layout == Layout.QUEEN ? upTo(Math.min(board.heap(0), board.heap(1))) : List.of();
        return new BoardView(layout, rows, placesOf(game, rows), together);
    }

    static List<Row> rowsOf(Ruleset rules, Board start) {
        Map<HeapRule, Look> looks = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (int heap = 0; heap < start.size(); heap++) {
            if (rules instanceof HeapSum sum) {
                HeapRule rule = sum.ruleOf(start, heap);
                Optional<String> own = sum.isMixed() ? Optional.of(RulesText.ofOneRow(rule)) : Optional.empty();
                rows.add(new Row(start.heap(heap), looks.computeIfAbsent(rule, BoardView::lookOf), own));
            } else {
                rows.add(new Row(start.heap(heap), Look.PIECES, Optional.empty()));
            }
        }
        return rows;
    }

    /** It goes by the largest heap there can be, so that a game looks the same however few pieces it has. */
    static Look lookOf(HeapRule rule) {
        long size = Match.LARGEST_HEAP;
        if (rule.cuts(size).anyMatch(cut -> cut.splitOff() > 0 && cut.take() > 0)) {
            return Look.PINS;
        }
        if (rule.cuts(size).anyMatch(cut -> cut.splitOff() > 0)) {
            return Look.SPLITS;
        }
        return rule.cuts(size).count() == size ? Look.PIECES : Look.AMOUNTS;
    }

    private static List<Place> placesOf(Game game, List<Row> rows) {
        Board board = game.board();
        Spots spots = new Spots(game);
        List<Place> places = new ArrayList<>();
        for (int heap = 0; heap < board.size(); heap++) {
            long size = board.heap(heap);
            if (game.ruleset() instanceof HeapSum sum) {
                int row = spots.rows[heap];
                places.add(place(row, spots.offsets[heap], sum.ruleOf(board, heap), size, rows.get(row).look));
            } else {
                long most = game.ruleset() instanceof Rules nim ? Math.min(size, nim.maxTake()) : size;
                places.add(new Place(heap, 0, upTo(most), List.of()));
            }
        }
        return places;
    }

    private static Place place(int row, long offset, HeapRule rule, long size, Look look) {
        BitSet takes = new BitSet();
        Map<Long, BitSet> beforeByTake = new TreeMap<>();
        rule.cuts(size).forEach(cut -> {
            if (cut.splitOff() == 0) {
                takes.set((int) cut.take());
            }
            // A split is listed in one order only; and pins can fall at the front of a row as well as at its end.
            if (cut.splitOff() > 0 || (look == Look.PINS && cut.take() < size)) {
                BitSet before = beforeByTake.computeIfAbsent(cut.take(), take -> new BitSet());
                before.set((int) cut.splitOff());
                before.set(cut.splitOff() == 0 ? 0 : (int) cut.stays(size));
            }
        });
        List<Cuts> cuts = new ArrayList<>();
        beforeByTake.forEach((take, before) -> spansOf(before).forEach(span -> cuts.add(new Cuts(take, span))));
        return new Place(row, offset, spansOf(takes), cuts);
    }

    private static List<Span> spansOf(BitSet numbers) {
        List<Span> spans = new ArrayList<>();
        for (int least = numbers.nextSetBit(0); least >= 0; ) {
            int end = numbers.nextClearBit(least);
            spans.add(new Span(least, end - 1L));
            least = numbers.nextSetBit(end);
        }
        return spans;
    }

    private static List<Span> upTo(long most) {
        return most == 0 ? List.of() : List.of(new Span(1, most));
    }
}
