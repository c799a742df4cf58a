package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Cut;
import org.nimscope.rules.Lazily;
import org.nimscope.sequence.ComputedValues;
import org.nimscope.sequence.HeapValues;
import org.nimscope.sequence.Repeat;
import org.nimscope.table.Memory;
import org.nimscope.words.Span;
import org.nimscope.words.UserText;

/** A subtraction game: take one of some amounts. The spans rise, and neither overlap nor touch. */
record TakeGame(List<Span> spans) implements HeapValues.Tuned {
    private static final String PREFIX = "take:";
    private static final Pattern SPAN = Pattern.compile("(\\d{1,18}|10{18})(?:-(\\d{1,18}|10{18}))?");

    static TakeGame read(String name) {
        List<Span> spans = new ArrayList<>();
        for (String item : (name.startsWith(PREFIX) ? name.substring(PREFIX.length()) : "").split(",", -1)) {
            Matcher span = SPAN.matcher(item);
            long least = span.matches() ? Long.parseLong(span.group(1)) : 0;
            long most = least == 0 || span.group(2) == null ? least : Long.parseLong(span.group(2));
            if (least == 0 || most < least) {
                throw new BadInputException(say(
                        "{game} is not a take game; list amounts of 1 to 10^18, as in take:1,3,4 or take:2-5",
                        UserText.quote(name)));
            }
            spans.add(new Span(least, most));
        }
        return new TakeGame(Span.merged(spans));
    }

    @Override
    public String id() {
        return PREFIX + String.join(",", Span.items(spans, span -> span.least() + "-" + span.most()));
    }

    /** Each amount may leave nothing or one heap, which is the digit 3. */
    Optional<String> octalCode(int longest) {
        StringBuilder code = new StringBuilder("0.");
        long most = spans.get(spans.size() - 1).most();
        if (code.length() + most > longest) {
            return Optional.empty();
        }
        for (long take = 1; take <= most; take++) {
            code.append(allows(take, Cut.taking(take)) ? '3' : '0');
        }
        return Optional.of(code.toString());
    }

    @Override
    public String description() {
        return say("take {amounts}", Span.oneOf(spans));
    }

    @Override
    public Stream<Cut> cuts(long heap) {
        return Lazily.joined(
                spans.size(),
                i -> LongStream.rangeClosed(
                                spans.get(i).least(),
                                Math.min(heap, spans.get(i).most()))
                        .mapToObj(Cut::taking));
    }

    @Override
    public boolean allows(long heap, Cut cut) {
        return cut.splitOff() == 0
                && spans.stream().anyMatch(span -> span.least() <= cut.take() && cut.take() <= span.most());
    }

    @Override
    public HeapValues values(Memory memory) {
        return spans.size() == 1
                ? new OneSpan(spans.get(0).least(), spans.get(0).most())
                : ComputedValues.of(spans, memory);
    }

    /** Taking from a to b: the values rise by one every a heaps, and start again every a + b. */
    private record OneSpan(long least, long most) implements HeapValues {
        @Override
        public long valueOf(long heap) {
            return heap % (least + most) / least;
        }

        @Override
        public Repeat period() {
            return new Repeat(0, least + most);
        }

        @Override
        public boolean offerCuts(long heap, long value, Predicate<Cut> wantsMore) {
            return takesTo(heap, value).stream()
                    .allMatch(takes -> LongStream.rangeClosed(takes.least(), takes.most())
                            .mapToObj(Cut::taking)
                            .allMatch(wantsMore));
        }

        @Override
        public OptionalLong countCuts(long heap, long value, BooleanSupplier stop) {
            return OptionalLong.of(takesTo(heap, value).stream()
                    .mapToLong(takes -> takes.most() - takes.least() + 1)
                    .sum());
        }

        /** The heaps with one value are a run in each round, and a move stays in its round or goes to the one before. */
        private List<Span> takesTo(long heap, long value) {
            long round = least + most;
            List<Span> spans = new ArrayList<>();
            for (long start = heap - heap % round;
                    start >= Math.max(0, heap - heap % round - round) && value <= (round - 1) / least;
                    start -= round) {
                long smallestLeft = start + value * least;
                long largestLeft = Math.min(smallestLeft + least, start + round) - 1;
                Span takes = new Span(Math.max(least, heap - largestLeft), Math.min(most, heap - smallestLeft));
                if (takes.least() <= takes.most()) {
                    spans.add(takes);
                }
            }
            return spans;
        }
    }
}
