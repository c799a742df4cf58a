package org.nimscope.theorem;

import java.math.BigInteger;

/** Exact binomial coefficients. */
final class Binomial {
    /** Choosing more than this many makes numbers that take longer than a budget can be polled. */
    static final int MOST_CHOSEN = 5_000;

    private Binomial() {}

    /** Returns the ways to choose so many of some things; 0 if there are not that many. */
    static BigInteger of(int things, int chosen) {
        if (chosen < 0 || chosen > things) {
            return BigInteger.ZERO;
        }
        BigInteger ways = BigInteger.ONE;
        for (int i = 0; i < Math.min(chosen, things - chosen); i++) {
            ways = ways.multiply(BigInteger.valueOf(things - i)).divide(BigInteger.valueOf(i + 1L));
        }
        return ways;
    }
}
