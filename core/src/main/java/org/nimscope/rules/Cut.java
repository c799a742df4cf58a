package org.nimscope.rules;

import static org.nimscope.words.Words.say;

import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * What a move does to one heap.
 *
 * @param take the pieces that leave the game
 * @param splitOff the pieces that become a new heap, or 0. At least one piece must then stay in the old heap
 */
public record Cut(long take, long splitOff) {
    /** Refuses, with a {@link BadInputException}, a negative amount and a cut that does nothing. */
    public Cut {
        if (take < 0 || splitOff < 0 || (take == 0 && splitOff == 0)) {
            throw new BadInputException(say("a move takes at least one piece, or splits a heap"));
        }
    }

    /** Returns the cut that takes some pieces and splits nothing. */
    public static Cut taking(long amount) {
        return new Cut(amount, 0);
    }

    /** Returns, lazily, each way to take some pieces from a heap and split the rest in two. The amount may be 0. */
    public static Stream<Cut> splits(long heap, long take) {
        return LongStream.rangeClosed(1, Math.max(0, heap - take) / 2).mapToObj(part -> new Cut(take, part));
    }

    /**
     * Returns the pieces that stay in a heap.
     *
     * @throws BadInputException if the heap is too small for this cut
     */
    public long stays(long heap) {
        if (take > heap || heap - take - splitOff < Long.signum(splitOff)) {
            throw new BadInputException(say("a heap of {size} is too small for that move", heap));
        }
        return heap - take - splitOff;
    }

    /** Returns the cut that leaves the same two heaps, with the smaller as the new one. */
    Cut smallerOff(long heap) {
        return new Cut(take, Math.min(splitOff, stays(heap)));
    }
}
