package org.nimscope.api;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimscope.rules.HeapSum;
import org.nimscope.solver.Period;
import org.nimscope.solver.Sequence;
import org.nimscope.tutor.Phrases;
import org.nimscope.words.Span;

/**
 * A sequence of values, with what a reader looks for in it. The figures are of the heaps that it lists.
 *
 * @param lost the first lost heaps, which are those whose value is 0
 * @param largestAt the first heap that has the largest value
 */
public record SequenceView(Sequence sequence, List<Long> lost, long lostCount, long largest, long largestAt) {
    private static final int MOST_LOST = 1_000;

    /** More than this in a sentence would not be read. */
    private static final int MOST_NAMED = 40;

    static SequenceView of(Sequence sequence) {
        List<Long> lost = new ArrayList<>();
        long lostCount = 0;
        long largest = 0;
        long largestAt = 0;
        for (long heap = 0; heap < sequence.size(); heap++) {
            long value = sequence.valueOf(heap);
            if (value == 0 && lostCount++ < MOST_LOST) {
                lost.add(heap);
            }
            if (value > largest) {
                largest = value;
                largestAt = heap;
            }
        }
        return new SequenceView(sequence, List.copyOf(lost), lostCount, largest, largestAt);
    }

    public long lastHeap() {
        return sequence.size() - 1;
    }

    public String rulesText() {
        return HeapSum.of(sequence.rule()).toString();
    }

    /** Returns all that there is to say of the values, a paragraph at a time. */
    public List<String> summary() {
        return Stream.of(periodText(), stopText(), lostText(), largestText(), rareText())
                .filter(text -> !text.isEmpty())
                .toList();
    }

    String periodText() {
        return sequence.period()
                .map(period -> say(
                        "The values repeat with a period of {length}, from heap {start} on. That is proved.",
                        number(period.length()),
                        number(period.start())))
                .orElseGet(() -> sequence.coversEveryHeap()
                        ? say("A formula gives every heap's value, and the values never repeat.")
                        : say("The values up to heap {last} prove no period.", number(lastHeap())));
    }

    /** Says why the work ended early; empty if it did not. */
    public String stopText() {
        return sequence.obstacle()
                .map(obstacle -> switch (obstacle) {
                    case TIME -> say("The time ran out at heap {last}.", number(lastHeap()));
                    case CANCELLED -> say("The work was stopped at heap {last}.", number(lastHeap()));
                    case MEMORY, DISK -> say("The memory ran out at heap {last}.", number(lastHeap()));
                })
                .orElse("");
    }

    /** A period that is listed to its end makes what is said of these heaps true of all. */
    private Optional<Period> wholePeriod() {
        return sequence.period().filter(period -> period.start() + period.length() <= sequence.size());
    }

    String lostText() {
        Period period = wholePeriod().orElse(null);
        long start = period == null ? 0 : period.start();
        long end = period == null ? 0 : start + period.length();
        List<Long> once = lost.stream().filter(heap -> heap < start).toList();
        List<Long> again =
                lost.stream().filter(heap -> heap >= start && heap < end).toList();
        boolean knowsAll = lostCount == lost.size() || lost.get(lost.size() - 1) >= end;
        if (period == null
                || !knowsAll
                || Math.max(runsOf(once).size(), runsOf(again).size()) > MOST_NAMED) {
            return counted(
                    lostCount,
                    "Up to heap {last}, {count} heap is lost: {heaps}.",
                    "Up to heap {last}, {count} heaps are lost: {heaps}.",
                    number(lastHeap()),
                    named(lost, lostCount > lost.size()));
        }
        if (again.isEmpty()) {
            return say("Lost heaps: {heaps}, and no others.", named(once, false));
        }
        if (period.length() == 1) {
            return say(
                    "Lost heaps: {heaps}, and all larger ones.",
                    named(Stream.concat(once.stream(), again.stream()).toList(), false));
        }
        return once.isEmpty()
                ? say("Lost heaps: {heaps}, plus any multiple of {length}.", named(again, false), period.length())
                : say(
                        "Lost heaps: {early}; then {heaps}, plus any multiple of {length}.",
                        named(once, false),
                        named(again, false),
                        period.length());
    }

    String largestText() {
        return wholePeriod().isPresent()
                ? say("The largest value is {value}, first at heap {heap}.", number(largest), number(largestAt))
                : say("The largest value so far is {value}, first at heap {heap}.", number(largest), number(largestAt));
    }

    private String rareText() {
        return sequence.rare()
                .map(found -> sentences(
                        counted(
                                found.heaps(),
                                "Up to heap {last}, {count} heap has a rare value, and the last is heap {heap}.",
                                "Up to heap {last}, {count} heaps have a rare value, and the last is heap {heap}.",
                                number(lastHeap()),
                                number(found.lastHeap())),
                        found.byParity()
                                ? say("Which values are rare changes from each heap to the next.")
                                : say(
                                        "The rare values: {values}.",
                                        named(
                                                found.values().stream()
                                                        .map(Long::valueOf)
                                                        .toList(),
                                                false))))
                .orElse("");
    }

    /** The numbers of a list have no marks for thousands, which would read as more commas. */
    private static String named(List<Long> rising, boolean hasMore) {
        List<String> runs = runsOf(rising);
        return runs.size() <= MOST_NAMED && !hasMore
                ? listed(runs)
                : say("{items} and more", String.join(say(", "), runs.subList(0, Math.min(runs.size(), MOST_NAMED))));
    }

    private static List<String> runsOf(List<Long> rising) {
        return Span.inWords(Span.merged(
                rising.stream().map(number -> new Span(number, number)).toList()));
    }

    private static String number(long number) {
        // Beyond this, the tutor's counts give only a power of ten.
        return number < 1_000_000_000_000_000L ? Phrases.count((double) number) : String.valueOf(number);
    }
}
