package org.nimscope.verify;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleConsumer;
import java.util.function.LongPredicate;
import java.util.stream.Stream;
import org.nimscope.rules.BadInputException;

/**
 * Checks that a claimed set of boards is the lost set: that no move joins two of its boards, and that every other board
 * has a move into it. It goes through the boards in the table's order, so the first that breaks either rule is the first
 * whose verdict is wrong. If the time or the memory runs out first, it samples the rest, which may find a flaw but
 * proves nothing.
 *
 * <pre>{@code
 * Claim claim = Claim.of(Rules.PLAIN, Board.of(2, 2), Stream.of(Board.of(0, 0), Board.of(1, 1)), outside -> {});
 * new Checker(Duration.ofMinutes(1), 2).check(claim, share -> {}).flaw(); // 2 2 is lost, and is not claimed
 * }</pre>
 */
public final class Checker {
    private static final long MILLIS_A_REPORT = 50;

    /** The time limit, less what samples would take after it. */
    private final double nanosInOrder;

    private final int threads;

    /** Makes a checker with a time limit for each claim, and the number of threads to work on. */
    public Checker(Duration limit, int threads) {
        if (threads < 1 || threads > 1024 || limit.isNegative()) {
            throw new BadInputException("a check takes 1 to 1024 threads, and a time limit of 0 or more");
        }
        nanosInOrder = (limit.getSeconds() * 1e9 + limit.getNano()) / (1 + Sampler.SHARE_OF_TIME);
        this.threads = threads;
    }

    /**
     * Checks a claim. Interrupting the thread ends the check early, as the time limit does.
     *
     * @param progress hears on the calling thread what share of the check is done, from 0 to 1
     */
    public Report check(Claim claim, DoubleConsumer progress) {
        return new Run(claim).report(progress);
    }

    /** One check. */
    private final class Run {
        private final Claim claim;
        private final Numbering numbering;
        private final long started = System.nanoTime();
        private final Thread caller = Thread.currentThread();

        /** About how many boards have been found sound. */
        private final AtomicLong sound = new AtomicLong();

        /** The lowest number of a board that a slice's check has ended at, short of its last. */
        private final AtomicLong firstDoubt;

        Run(Claim claim) {
            this.claim = claim;
            numbering = new Numbering(claim.limits());
            firstDoubt = new AtomicLong(numbering.boards());
        }

        Report report(DoubleConsumer progress) {
            Sampler sampler = new Sampler(ThreadLocalRandom.current().nextLong());
            long boards = numbering.boards();
            EveryBoard everyBoard = new EveryBoard(claim, numbering);
            AtomicInteger nextSlice = new AtomicInteger();
            onEachThread(
                    () -> checkSlices(everyBoard, nextSlice),
                    () -> progress.accept(Math.max((double) sound.get() / boards, shareOfTime())));
            long inOrder = firstDoubt.get();
            // The board was either found wrong or not reached, and a second method says which.
            Optional<Flaw> flaw = inOrder == boards ? Optional.empty() : new OneBoard(claim, numbering, inOrder).flaw();
            if (inOrder == boards || flaw.isPresent()) {
                return new Report(boards, inOrder, 0, flaw, true);
            }
            sampler.sample(claim, inOrder, boards);
            Report samples = sampler.report();
            return new Report(boards, inOrder, samples.sampled(), samples.flaw(), false);
        }

        private void checkSlices(EveryBoard everyBoard, AtomicInteger nextSlice) {
            int top = numbering.places;
            for (int slice;
                    (slice = nextSlice.getAndIncrement()) <= numbering.limits[top]
                            && numbering.before(top, slice) < firstDoubt.get(); ) {
                long start = numbering.before(top, slice);
                boolean fits =
                        everyBoard.bytes(slice, threads) < Runtime.getRuntime().maxMemory() / 2.0;
                LongPredicate goOn = more -> {
                    sound.addAndGet(more);
                    return shareOfTime() < 1 && start < firstDoubt.get();
                };
                long end = start;
                try {
                    end = fits && goOn.test(0) ? everyBoard.check(slice, goOn) : start;
                    sound.addAndGet((end - start) % EveryBoard.BOARDS_A_POLL);
                } catch (OutOfMemoryError taken) {
                    // The claim itself took more than the other half, so the slice does not fit after all.
                } finally {
                    // Also after a failure, so that the other threads do not go on for hours.
                    if (end < numbering.boardsUpTo(top, slice)) {
                        firstDoubt.accumulateAndGet(end, Math::min);
                    }
                }
            }
        }

        private double shareOfTime() {
            return caller.isInterrupted() ? 1 : Math.min(1, (System.nanoTime() - started) / Math.max(1, nanosInOrder));
        }

        private void onEachThread(Runnable work, Runnable meanwhile) {
            CompletableFuture<?> all = CompletableFuture.allOf(Stream.generate(
                            () -> CompletableFuture.runAsync(work, task -> new Thread(task).start()))
                    .limit(threads)
                    .toArray(CompletableFuture<?>[]::new));
            try {
                while (!all.isDone()) {
                    meanwhile.run();
                    all.copy()
                            .completeOnTimeout(null, MILLIS_A_REPORT, TimeUnit.MILLISECONDS)
                            .join();
                }
                all.join();
            } catch (CompletionException failure) {
                if (failure.getCause() instanceof Error error) {
                    throw error;
                }
                throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
            }
        }
    }
}
