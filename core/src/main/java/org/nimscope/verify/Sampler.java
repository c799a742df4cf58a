package org.nimscope.verify;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import org.nimscope.rules.Board;

/**
 * Checks samples of a claim: boards at random, claimed boards, and the neighbours of those. That finds a program which
 * is often wrong, and seldom one wrong verdict, so it is never a proof. For one thread at a time.
 */
public final class Sampler {
    /** Samples take this share of the time that the work beside them does: making a table, or checking it in order. */
    static final double SHARE_OF_TIME = 0.1;

    /** However quickly a run of boards was made, it gets this many samples. */
    private static final int FEWEST_SAMPLES = 30;

    private final SplittableRandom random;
    private final long started = System.nanoTime();
    private long nanosSpent;
    private long boards;
    private long sampled;
    private Optional<Flaw> flaw = Optional.empty();

    /** Makes a sampler for one claim. */
    public Sampler(long seed) {
        random = new SplittableRandom(seed);
    }

    /**
     * Samples boards that have just been decided, for its share of the time since it was made. The claim need hold only
     * them and the boards that they can move to.
     *
     * @param from the number of the first
     * @param to one more than the number of the last
     * @return whether no flaw has been found so far
     */
    public boolean sample(Claim claim, long from, long to) {
        long begun = System.nanoTime();
        long enough = sampled + FEWEST_SAMPLES;
        double allowed = SHARE_OF_TIME * (begun - started) - nanosSpent;
        Numbering numbering = new Numbering(claim.limits());
        boards = numbering.boards();
        for (; flaw.isEmpty() && (sampled < enough || hasTime(begun, allowed)); sampled++) {
            long number = random.nextLong(from, to);
            long claimed = sampled % 3 == 0 ? to : claim.firstLost(number, to);
            if (claimed < to) {
                number = sampled % 3 == 1
                        ? claimed
                        : neighbour(numbering, claimed).orElse(number);
            }
            flaw = new OneBoard(claim, numbering, number >= from && number < to ? number : claimed).flaw();
        }
        nanosSpent += System.nanoTime() - begun;
        return flaw.isEmpty();
    }

    private static boolean hasTime(long begun, double nanos) {
        return System.nanoTime() - begun < nanos && !Thread.currentThread().isInterrupted();
    }

    /** Returns what the samples so far have shown, which is a flaw or nothing certain. */
    public Report report() {
        return new Report(boards, 0, sampled, flaw, false);
    }

    /** A board with one piece fewer in some heap and one more in another, which no single move joins to this one. */
    private OptionalLong neighbour(Numbering numbering, long number) {
        long[] heaps =
                Arrays.stream(numbering.boardAt(number)).skip(1).asLongStream().toArray();
        int lowered = random.nextInt(heaps.length);
        heaps[lowered] = Math.max(0, heaps[lowered] - 1);
        heaps[random.nextInt(heaps.length)]++;
        return numbering.numberOf(Board.of(heaps));
    }
}
