package org.nimscope.sequence;

import java.util.Arrays;

/** A game whose moves depend only on the amount taken, as an octal game's do. Each list of amounts rises. */
public final class Takes {
    final int[] emptying;
    final int[] leavingOne;
    final int[] splitting;
    final boolean splitsUnequally;
    final boolean hasPeriodTheorem;

    /** Taking an amount and leaving one heap is like splitting off a part of that size whose value is 0. */
    final Parts asParts;

    private Takes(
            int[] emptying, int[] leavingOne, int[] splitting, boolean splitsUnequally, boolean hasPeriodTheorem) {
        this.emptying = emptying;
        this.leavingOne = leavingOne;
        this.splitting = splitting;
        this.splitsUnequally = splitsUnequally;
        this.hasPeriodTheorem = hasPeriodTheorem;
        asParts = new Parts(leavingOne, new char[leavingOne.length], leavingOne.length);
    }

    /** Returns an octal game, given the amounts whose taking may leave no heap, one heap and two heaps. */
    public static Takes octal(int[] emptying, int[] leavingOne, int[] splitting) {
        return new Takes(emptying, leavingOne, splitting, false, true);
    }

    /** Returns the game that takes amounts from an endless list. It must hold all of them that fit an int. */
    public static Takes endless(int[] amounts) {
        return new Takes(amounts, amounts, new int[0], false, false);
    }

    /** Returns the game that takes nothing, and splits a heap into unequal parts. */
    public static Takes unequalSplits() {
        return new Takes(new int[0], new int[0], new int[] {0}, true, false);
    }

    /** Returns the largest that the smaller part can be, when so many pieces are split. */
    long largestPart(long pieces) {
        return (splitsUnequally ? pieces - 1 : pieces) / 2;
    }

    int largestTake() {
        return Math.max(last(emptying), Math.max(last(leavingOne), last(splitting)));
    }

    boolean empties(long heap) {
        return heap <= last(emptying) && Arrays.binarySearch(emptying, (int) heap) >= 0;
    }

    static int last(int[] amounts) {
        return amounts.length == 0 ? 0 : amounts[amounts.length - 1];
    }
}
