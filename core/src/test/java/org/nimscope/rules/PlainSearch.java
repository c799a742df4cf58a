package org.nimscope.rules;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Any game's values straight from their definitions, knowing nothing but its moves: the judge of the whole family. */
public final class PlainSearch {
    private final Ruleset rules;
    private final Map<Object, Worth> known = new HashMap<>();

    public record Worth(boolean lost, int grundy, int remoteness) {}

    public PlainSearch(Ruleset rules) {
        this.rules = rules;
    }

    public Worth of(Board board) {
        Object key = keyOf(board);
        Worth worth = known.get(key);
        if (worth == null) {
            List<Worth> options = rules.moves(board).toList().stream()
                    .map(move -> of(rules.apply(board, move)))
                    .toList();
            boolean lost =
                    options.isEmpty() ? !rules.misere() : options.stream().noneMatch(Worth::lost);
            BitSet reached = new BitSet();
            options.forEach(option -> reached.set(option.grundy));
            IntStream lengths =
                    options.stream().filter(option -> lost || option.lost).mapToInt(option -> option.remoteness + 1);
            worth = new Worth(lost, reached.nextClearBit(0), (lost ? lengths.max() : lengths.min()).orElse(0));
            known.put(key, worth);
        }
        return worth;
    }

    private Object keyOf(Board board) {
        return rules instanceof HeapSum sum
                ? IntStream.range(0, board.size())
                        .filter(heap -> board.heap(heap) > 0)
                        .mapToObj(heap -> sum.ruleOf(board, heap).id() + " " + board.heap(heap))
                        .sorted()
                        .toList()
                : board;
    }

    public List<Move> winningMoves(Board board) {
        return rules.moves(board)
                .filter(move -> of(rules.apply(board, move)).lost)
                .toList();
    }

    /** Returns the values of the single heaps below a size, from every cut of each. */
    public static long[] sequence(HeapRule rule, int size) {
        long[] values = new long[size];
        for (int heap = 0; heap < size; heap++) {
            long pieces = heap;
            BitSet reached = new BitSet();
            rule.cuts(heap)
                    .forEach(
                            cut -> reached.set((int) (values[(int) cut.stays(pieces)] ^ values[(int) cut.splitOff()])));
            values[heap] = reached.nextClearBit(0);
        }
        return values;
    }
}
