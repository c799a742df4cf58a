package org.nimscope.api;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.nimscope.rules.HeapRule;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Period;
import org.nimscope.solver.Sequence;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/**
 * One step in working out a sequence that somebody is watching.
 *
 * @param values those that are new since the last step
 * @param more whether another step would go further
 * @param headline what is known of a period. It stays the same from step to step, until there is news
 */
@SuppressWarnings("ArrayRecordComponent") // There may be half a million, and they go straight into JSON.
public record Growth(long[] values, Optional<Period> period, boolean more, String headline, List<String> summary) {
    /** Further than this, a plot changes no more to the eye, and a phone would run short of memory. */
    public static final int LAST_HEAP = 4_000_000;

    /** The first step is short, so that its answer comes at once. */
    private static final int FIRST_HEAPS = 1_000;

    private static final int FEWEST_SHOWN = 40;

    /** So many values make an answer of a megabyte or two. */
    private static final int MOST_IN_A_STEP = 500_000;

    /** Works for about so long, given that the values below a heap are in hand. */
    static Growth after(long from, Solver solver, HeapRule rule, Duration time) {
        long goal = Math.min(LAST_HEAP, from + Math.min(MOST_IN_A_STEP - 1, Math.max(FIRST_HEAPS, from)));
        Optional<Growth> unfinished = solver.readSequence(
                rule,
                goal,
                Budget.of(time),
                sequence -> sequence.coversEveryHeap() ? Optional.empty() : Optional.of(searching(sequence, from)));
        return unfinished.orElseGet(() -> finished(solver, rule, from));
    }

    private static Growth searching(Sequence sequence, long from) {
        boolean isStuck = sequence.obstacle()
                .filter(obstacle -> obstacle != Verdict.Obstacle.TIME)
                .isPresent();
        boolean more = !isStuck && sequence.size() <= LAST_HEAP;
        String headline = sentences(
                say("No period has been found so far."),
                more ? "" : say("This page stops here. The command nimscope sequence goes further."));
        return of(SequenceView.of(sequence), from, more, headline);
    }

    /** Every value is known by now, so this takes no work. They are shown until their period has come round three times. */
    private static Growth finished(Solver solver, HeapRule rule, long from) {
        long shown = solver.readSequence(rule, 0, Budget.DEFAULT, Sequence::period)
                .map(period -> period.start() + 3 * Math.min(LAST_HEAP, period.length()))
                .orElse(0L);
        long last = Math.min(LAST_HEAP, Math.max(FEWEST_SHOWN, shown) - 1);
        return solver.readSequence(rule, last, Budget.DEFAULT, sequence -> {
            SequenceView view = SequenceView.of(sequence);
            return of(view, from, from + MOST_IN_A_STEP <= last, view.periodText());
        });
    }

    private static Growth of(SequenceView view, long from, boolean more, String headline) {
        Sequence sequence = view.sequence();
        long[] values = LongStream.range(from, Math.min(from + MOST_IN_A_STEP, sequence.size()))
                .map(sequence::valueOf)
                .toArray();
        // A formula with no period has no largest value.
        boolean risesForEver = sequence.coversEveryHeap() && sequence.period().isEmpty();
        return new Growth(
                values,
                sequence.period(),
                more,
                headline,
                risesForEver ? List.of(view.lostText()) : List.of(view.lostText(), view.largestText()));
    }
}
