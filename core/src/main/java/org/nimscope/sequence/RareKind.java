package org.nimscope.sequence;

import java.util.Arrays;

/**
 * Which values count as rare: those with an even number of a mask's bits. The xor of two common values is rare, so a
 * split can leave a common value only if one of its parts is rare.
 *
 * <p>Some games, such as 0.127, show this only if every second heap counts the other way round. That keeps the rule
 * true if the takes that split are all even, or all odd.
 *
 * @param turnedParity the parity of the heaps that count the other way round, or {@link #NO_PARITY}
 */
public record RareKind(int mask, int turnedParity) {
    public static final int NO_PARITY = -1;

    /** Every value is rare, so no split is passed over. */
    static final RareKind ALL = new RareKind(0, NO_PARITY);

    /** With more rare heaps than this share, splitting each of them off costs as much as listing every split. */
    private static final double MOST_RARE = 0.3;

    public boolean isRare(int heap, int value) {
        return ((Integer.bitCount(value & mask) & 1) == 0) != ((heap & 1) == turnedParity);
    }

    /** A record's own {@code equals} takes longer to link, the first time, than a short sequence takes in all. */
    boolean isSameAs(RareKind other) {
        return mask == other.mask && turnedParity == other.turnedParity;
    }

    /** Returns the kind that the fewest heaps are of, or {@link #ALL} if none is rare enough to be of use. */
    static RareKind rarest(ValueTally tally, int[] splittingTakes) {
        if (splittingTakes.length == 0) {
            return ALL;
        }
        int[] even = tally.evenSurplus(0);
        int[] odd = tally.evenSurplus(1);
        int takeParity = splittingTakes[0] & 1;
        boolean mayTurn = Arrays.stream(splittingTakes).allMatch(take -> (take & 1) == takeParity);
        RareKind rarest = ALL;
        // A surplus is the rare heaps less the common ones. Under the mask 0, that is all the heaps.
        double least = (2 * MOST_RARE - 1) * (even[0] + odd[0]);
        for (int mask = 1; mask < even.length; mask++) {
            int plain = even[mask] + odd[mask];
            int turned = takeParity == 0 ? even[mask] - odd[mask] : odd[mask] - even[mask];
            if (plain < least) {
                least = plain;
                rarest = new RareKind(mask, NO_PARITY);
            }
            if (mayTurn && turned < least) {
                least = turned;
                rarest = new RareKind(mask, 1 - takeParity);
            }
        }
        return rarest;
    }
}
