package org.nimscope.solver;

import static org.nimscope.words.Words.say;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimscope.disk.ByteSize;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapRule;
import org.nimscope.sequence.ComputedValues;
import org.nimscope.sequence.Effort;
import org.nimscope.sequence.HeapValues;
import org.nimscope.sequence.RareKind;
import org.nimscope.sequence.Repeat;
import org.nimscope.supply.Deadline;
import org.nimscope.supply.Lender;
import org.nimscope.supply.Supply;
import org.nimscope.table.Account;
import org.nimscope.table.Cause;
import org.nimscope.table.Setback;

/** The Grundy values of the single heaps 0, 1, 2 and so on under one rule. {@link Solver#sequence} makes one. Immutable. */
public final class Sequence {
    /** How many values stand for a formula's, which would never end. */
    private static final int SHOWN_OF_A_FORMULA = 100;

    /** A formula's period may be far too long to list. */
    private static final int LONGEST_FORMULA_PERIOD = 1_000_000;

    private final HeapRule rule;
    private final HeapValues values;
    private final long size;
    private final @Nullable Cause cause;

    /**
     * The values that few heaps have: those with an even number of a mask's bits. They are what makes a long sequence
     * quick to work out.
     *
     * @param mask the bits that are counted
     * @param byParity whether every second heap counts the other way round
     * @param heaps how many heaps have a rare value, the empty one included
     * @param lastHeap the largest of those
     * @param values the values that those heaps have, rising
     */
    public record Rare(int mask, boolean byParity, long heaps, long lastHeap, List<Integer> values) {}

    private Sequence(HeapRule rule, HeapValues values, long size, @Nullable Cause cause) {
        this.rule = rule;
        this.values = values;
        this.size = size;
        this.cause = cause;
    }

    static Sequence of(HeapRule rule, OptionalLong upTo, Supply supply, Deadline deadline) {
        upTo.ifPresent(heap -> checkFits(heap, supply.memoryLimit()));
        Account memory = supply.account();
        try {
            return of(rule, HeapValues.of(rule, memory), upTo, supply, deadline);
        } finally {
            memory.giveBackAll();
        }
    }

    /** Carries on from the values that the supply keeps. They go back to it afterwards, so the reader must not keep them. */
    static <T> T read(HeapRule rule, long upTo, Supply supply, Deadline deadline, Function<Sequence, T> reader) {
        checkFits(upTo, supply.memoryLimit());
        try (Lender.Loan<HeapValues> loan = supply.borrow(rule, memory -> HeapValues.of(rule, memory))) {
            return reader.apply(of(rule, loan.thing(), OptionalLong.of(upTo), supply, deadline));
        }
    }

    private static Sequence of(HeapRule rule, HeapValues values, OptionalLong upTo, Supply supply, Deadline deadline) {
        long last = upTo.orElse(Board.MAX_HEAP);
        boolean isFormula = values.known() == Long.MAX_VALUE;
        Cause cause = null;
        try {
            values.reach(
                    last,
                    new Effort(
                            supply.threads,
                            deadline::check,
                            heaps -> deadline.listener.report(heaps, last, (double) heaps / last)));
        } catch (Setback stopped) {
            cause = values.known() > last ? null : stopped.reason();
        }
        long size = Math.min(values.known(), last + 1);
        Repeat period = values.period();
        if (upTo.isEmpty() && period != null && !(isFormula && period.length() > LONGEST_FORMULA_PERIOD)) {
            size = period.start() + period.length();
        } else if (upTo.isEmpty() && isFormula) {
            size = SHOWN_OF_A_FORMULA;
        }
        return new Sequence(rule, values, size, cause);
    }

    private static void checkFits(long heap, long memory) {
        if (heap < 0 || heap >= ComputedValues.MOST_HEAPS) {
            throw new BadInputException(say("a sequence ends at a heap of 0 to 1,999,999,999, not {number}", heap));
        }
        if (!ComputedValues.fit(heap, memory)) {
            throw new BadInputException(say(
                    "the values up to {number} need {needed} of memory, and there is {memory}; ask for fewer, or give Java more",
                    heap,
                    ByteSize.of(ComputedValues.bytesFor(heap)),
                    ByteSize.of((double) memory)));
        }
    }

    static Optional<Period> periodOf(HeapValues values) {
        return Optional.ofNullable(values.period()).map(period -> new Period(period.start(), period.length()));
    }

    /** Returns the rule. */
    public HeapRule rule() {
        return rule;
    }

    /**
     * Returns how many heaps it lists, from 0. That is those asked for, or with no limit those up to the end of the first
     * period; and fewer after an {@link #obstacle}.
     */
    public long size() {
        return size;
    }

    /** Returns whether a period or a formula gives the value of every heap, however large. */
    public boolean coversEveryHeap() {
        return values.known() == Long.MAX_VALUE;
    }

    /** Returns a heap's value. The heap must be below the {@link #size}, unless the sequence {@link #coversEveryHeap}. */
    public long valueOf(long heap) {
        if (heap < 0 || heap >= Math.min(values.known(), Board.MAX_HEAP + 1)) {
            throw new BadInputException(say("the value of a heap of {size} is not known", heap));
        }
        return values.valueOf(heap);
    }

    /** Returns the least period, with its least start. It is there only if a theorem proves it. */
    public Optional<Period> period() {
        return periodOf(values);
    }

    /** Returns what stopped the work short, if anything did. */
    public Optional<Verdict.Obstacle> obstacle() {
        return Optional.ofNullable(cause).map(Gate::obstacleOf);
    }

    /** Returns the rare values among those listed, if the game splits heaps and has such a kind. */
    public Optional<Rare> rare() {
        RareKind kind = values.rareKind(size);
        if (kind == null) {
            return Optional.empty();
        }
        BitSet rare = new BitSet();
        long heaps = 0;
        long lastHeap = 0;
        for (int heap = 0; heap < size; heap++) {
            int value = (int) values.valueOf(heap);
            if (kind.isRare(heap, value)) {
                rare.set(value);
                heaps++;
                lastHeap = heap;
            }
        }
        List<Integer> listed =
                IntStream.range(0, rare.length()).filter(rare::get).boxed().toList();
        return Optional.of(new Rare(kind.mask(), kind.turnedParity() != RareKind.NO_PARITY, heaps, lastHeap, listed));
    }
}
