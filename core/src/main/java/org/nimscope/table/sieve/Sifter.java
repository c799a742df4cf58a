package org.nimscope.table.sieve;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.LongList;
import org.nimscope.table.Memory;
import org.nimscope.table.Pipeline;
import org.nimscope.table.Shape;

/**
 * One thread's part of the sieve; docs/theory.md works an example.
 *
 * <p>It fixes the heaps one at a time, the smallest first, and holds the boards that are still open among the
 * <em>free</em> heaps as {@link Boxes}. Fixing a heap completes some {@link KeptSets}. Each lost board that the
 * {@link LostIndex} has under one of them wins a box, which is taken out. A board that stays open to the end is lost.
 * With one heap free, the open boards are a row of bits, and with none, a single board.
 */
final class Sifter implements Pipeline.Worker {
    /** How often the index is renewed while the smallest heap grows by one max take. */
    private static final int REFILINGS_A_TAKE = 8;

    /** From this many free heaps on, the boxes to take out are gathered first, as {@link Cuts}; 3 and 5 were slower. */
    private static final int MANY_FREE = 4;

    private final Sieve table;
    private final Pipeline.Lane lane;
    private final Shape shape;
    private final int heaps;
    private final int maxTake;
    private final int maxHeaps;
    /** The max take in every byte. */
    private final long takes;

    private final KeptSets sets;
    private final LostIndex index;
    /** By the number of free heaps. */
    private final Boxes[] open;
    /** The lost boards of the stage in hand. */
    private final LongList found;
    /** By the free heaps and the newest fixed heap's size: the kept set that last closed such a branch. */
    private final int[][] lastWinners = new int[HeapBytes.MOST_HEAPS][HeapBytes.LARGEST_HEAP + 1];

    /** The stages whose lost boards this thread filed as it found them. */
    private final boolean[] ownStages;

    private final Cuts cuts = new Cuts();

    private int stage = -1;
    /** The size of the first free heap to try next, and so the step of the pipeline. */
    private int step;

    private int shared;
    /** How many of the boards that the threads have shared are in the index. */
    private int imported;
    /** Lost boards whose smallest heap is under this are out of every later board's reach, and not in the index. */
    private int leastUseful;

    Sifter(Sieve table, Pipeline.Lane lane, Memory memory) {
        this.table = table;
        this.lane = lane;
        shape = table.shape();
        heaps = shape.levels();
        maxTake = table.maxTake();
        maxHeaps = table.maxHeaps();
        takes = HeapBytes.ONES * maxTake;
        sets = new KeptSets(shape, maxHeaps);
        index = new LostIndex(shape, maxHeaps, sets, memory);
        open = new Boxes[heaps];
        for (int free = 2; free < heaps; free++) {
            open[free] = new Boxes(free);
        }
        found = new LongList(memory);
        ownStages = new boolean[table.stages()];
    }

    @Override
    public void decide(int newStage) {
        int free = heaps - table.stageHeaps;
        long fixed = table.stages[newStage];
        if (stage != newStage) {
            begin(free, fixed);
            stage = newStage;
            ownStages[stage] = true;
        }
        for (; step <= shape.limit(heaps - free + 1); step++) {
            catchUp(step);
            if (!open[free].isEmpty()) {
                tryHeap(free, fixed, step);
            }
            table.share(found, shared);
            shared = found.size();
            lane.pass(step, table.boardsAfter[heaps - free + 1][step]);
        }
    }

    private void begin(int free, long fixed) {
        int last = HeapBytes.heap(fixed, 0);
        dropOutOfReach(HeapBytes.heap(fixed, heaps - free - 1));
        catchUp(last);
        step = last;
        shared = 0;
        found.cutTo(0);
        for (int before = 0; before < heaps - free; before++) {
            sets.fix(before, HeapBytes.heap(fixed, heaps - free - 1 - before));
        }
        open[free].setTo(
                HeapBytes.ONES * last & HeapBytes.largest(free),
                HeapBytes.of(shape.limits()) & HeapBytes.largest(free));
        clearWon(free, last);
    }

    /** Empties the index now and then, to be filled again with only the boards that can still be reached. */
    private void dropOutOfReach(int smallest) {
        if (smallest - maxTake > leastUseful + maxTake / REFILINGS_A_TAKE) {
            leastUseful = smallest - maxTake;
            index.clear();
            imported = 0;
            Arrays.fill(ownStages, false);
        }
    }

    /** Waits for the earlier stages to pass a step, and files what the other threads have found. */
    private void catchUp(int toStep) {
        lane.await(toStep);
        Sieve.Boards known = table.news;
        for (; imported < known.count(); imported++) {
            lane.poll(0);
            long board = known.packed()[imported];
            if (HeapBytes.heap(board, heaps - 1) >= leastUseful && !ownStages[table.stageOf(board)]) {
                index.add(board);
            }
        }
    }

    /** Fixes the smallest of three or more free heaps at one size, and decides every board with that. */
    private void tryHeap(int free, long fixed, int size) {
        Boxes left = open[free - 1];
        left.setToSlice(open[free], size);
        if (left.isEmpty() || !clearWon(free - 1, size)) {
            return;
        }
        lane.poll(0);
        sets.fix(heaps - free, size);
        long longer = fixed << Byte.SIZE | size;
        if (free == 3) {
            decidePairs(longer);
            return;
        }
        int next = HeapBytes.heap(left.low, free - 2);
        for (; !left.isEmpty() && next <= HeapBytes.heap(left.high, free - 2); next++) {
            tryHeap(free - 1, longer, next);
        }
    }

    /** Takes out what the sets that the newest fixed heap completes can win. Returns whether anything is left. */
    private boolean clearWon(int free, int size) {
        int[] numbers = sets.numbersAfter(heaps - free - 1);
        long[] others = sets.othersAfter(heaps - free - 1);
        Boxes boxes = open[free];
        long own = HeapBytes.largest(free);
        // Often the set that closed the last branch like this one has an entry that wins the whole hull.
        int likely = lastWinners[free][size];
        long span = boxes.high - boxes.low;
        if (free < MANY_FREE
                && numbers.length > 0
                && HeapBytes.noneAbove(span, takes)
                && hasEntry(numbers[likely] + size, others[likely] << (Byte.SIZE * free) | boxes.low, takes - span)) {
            boxes.clear();
            return false;
        }
        for (int set = 0; set < numbers.length; set++) {
            long[] lists = index.blockOf(index.heads[numbers[set] + size]);
            int head = LostIndex.positionOf(index.heads[numbers[set] + size]);
            long fixedOthers = others[set] << (Byte.SIZE * free);
            int at = head + (int) lists[head];
            while (true) {
                // An entry can help only if each heap is at most the hull's, and within a take of its low corner.
                at = newestWithin(
                        lists, head, at, fixedOthers | boxes.high, HeapBytes.addCapped(takes, boxes.high - boxes.low));
                if (at == head) {
                    break;
                }
                long corner = lists[at--] & own;
                if (free >= MANY_FREE) {
                    cuts.add(boxes, corner, HeapBytes.addCapped(corner, takes) & own);
                    continue;
                }
                boxes.subtract(corner, HeapBytes.addCapped(corner, takes) & own);
                if (boxes.isEmpty()) {
                    lastWinners[free][size] = set;
                    return false;
                }
            }
        }
        cuts.takeOutOf(boxes);
        return !boxes.isEmpty();
    }

    /** Returns the last entry up to {@code at} that is 0 to {@code depth} below a corner in each heap, or the head. */
    private static int newestWithin(long[] lists, int head, int at, long corner, long depth) {
        for (; at > head; at--) {
            long below = corner - lists[at];
            if (((below | (depth - below)) & HeapBytes.BORROWS) == 0) {
                break;
            }
        }
        return at;
    }

    private void decidePairs(long fixed) {
        Boxes pairs = open[2];
        for (int second = HeapBytes.heap(pairs.low, 1);
                !pairs.isEmpty() && second <= HeapBytes.heap(pairs.high, 1);
                second++) {
            int first = Math.max(second, HeapBytes.heap(pairs.low, 0));
            for (; !pairs.isEmpty() && first <= HeapBytes.heap(pairs.high, 0); first += Long.SIZE) {
                long row = pairs.row(second, first);
                if (row != 0) {
                    row = clearWonInRow(row, first, second);
                }
                if (row != 0) {
                    decideRow(fixed << Byte.SIZE | second, row, first);
                }
            }
        }
    }

    /** As {@link #clearWon}, for the sizes of the largest heap from {@code first} on. */
    private long clearWonInRow(long row, int first, int second) {
        int[] numbers = sets.numbersAfter(heaps - 2);
        long[] others = sets.othersAfter(heaps - 2);
        int highest = Bits.highest(row);
        long depth = HeapBytes.addCapped(takes, highest - Long.numberOfTrailingZeros(row));
        int likely = lastWinners[1][second];
        for (int tried = 0; tried < numbers.length; tried++) {
            int set = tried == 0 ? likely : tried <= likely ? tried - 1 : tried;
            long[] lists = index.blockOf(index.heads[numbers[set] + second]);
            int head = LostIndex.positionOf(index.heads[numbers[set] + second]);
            long corner = others[set] << Byte.SIZE | (first + highest);
            int at = newestWithin(lists, head, head + (int) lists[head], corner, depth);
            for (; at > head; at = newestWithin(lists, head, at - 1, corner, depth)) {
                int from = HeapBytes.heap(lists[at], 0) - first;
                row &= ~Bits.span(from, from + maxTake);
                if (row == 0) {
                    lastWinners[1][second] = set;
                    return 0;
                }
            }
        }
        return row;
    }

    private void decideRow(long fixed, long row, int first) {
        sets.fix(heaps - 2, HeapBytes.heap(fixed, 0));
        while (row != 0) {
            int bit = Long.numberOfTrailingZeros(row);
            long board = fixed << Byte.SIZE | (first + bit);
            row &= row - 1;
            // In misère play the empty board is won, though no move leads anywhere.
            if (!isWon(first + bit) && (board != 0 || !table.rules().misere())) {
                addLost(board);
                row &= ~Bits.span(bit, bit + maxTake);
            }
        }
    }

    /** Returns whether some move that keeps the largest heap wins the board in hand. */
    private boolean isWon(int largest) {
        int[] numbers = sets.numbersAfter(heaps - 1);
        long[] others = sets.othersAfter(heaps - 1);
        int likely = lastWinners[0][largest];
        if (hasEntry(numbers[likely] + largest, others[likely], takes)) {
            return true;
        }
        for (int set = 0; set < numbers.length; set++) {
            if (hasEntry(numbers[set] + largest, others[set], takes)) {
                lastWinners[0][largest] = set;
                return true;
            }
        }
        return false;
    }

    private boolean hasEntry(int set, long corner, long depth) {
        long[] lists = index.blockOf(index.heads[set]);
        int head = LostIndex.positionOf(index.heads[set]);
        return newestWithin(lists, head, head + (int) lists[head], corner, depth) > head;
    }

    private void addLost(long board) {
        found.add(board);
        index.add(board);
        // The levels above have made their look-ups already, so they hear of it directly.
        for (int free = 2; free <= Math.min(maxHeaps, heaps - table.stageHeaps); free++) {
            long own = HeapBytes.largest(free);
            open[free].subtract(board & own, HeapBytes.addCapped(board, takes) & own);
        }
    }

    @Override
    public long publish(int finished) {
        table.append(found);
        return found.size();
    }
}
