package org.nimscope.heapgame;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Cut;
import org.nimscope.rules.Lazily;
import org.nimscope.sequence.ComputedValues;
import org.nimscope.sequence.HeapValues;
import org.nimscope.sequence.Takes;
import org.nimscope.table.Memory;
import org.nimscope.words.Span;
import org.nimscope.words.UserText;

/**
 * A game with an octal code. The digit at a place says what taking that many may leave of a heap.
 *
 * @param digits the code without its point, so the first is for taking nothing
 */
record OctalGame(String id, String digits) implements HeapValues.Tuned {
    private static final int NO_HEAP = 1;
    private static final int ONE_HEAP = 2;
    private static final int TWO_HEAPS = 4;

    /** A spreadsheet may have turned the point into a comma. */
    static OctalGame read(String name) {
        String code = name.replace(',', '.');
        int point = code.indexOf('.');
        String digits = (point == 0 ? "0" : "") + code.replaceFirst("\\.", "");
        while (digits.length() > 1 && digits.endsWith("0")) {
            digits = digits.substring(0, digits.length() - 1);
        }
        if (point < 0
                || point > 1
                || "04".indexOf(digits.charAt(0)) < 0
                || !digits.chars().allMatch(digit -> digit >= '0' && digit <= '7')) {
            throw new BadInputException(say(
                    "{code} is not an octal code; write 0 or 4, a point, and digits from 0 to 7, as in 0.137",
                    UserText.quote(name)));
        }
        if (digits.equals("0")) {
            throw new BadInputException(
                    say("the code {code} allows no move; give one such as 0.137", UserText.quote(name)));
        }
        return new OctalGame(codeOf(digits), digits);
    }

    static String codeOf(String digits) {
        return digits.charAt(0) + "." + (digits.length() == 1 ? "0" : digits.substring(1));
    }

    private boolean leaves(long take, int heaps) {
        return take < digits.length() && ((digits.charAt((int) take) - '0') & heaps) != 0;
    }

    @Override
    public String description() {
        List<String> moves =
                new ArrayList<>(leaves(0, TWO_HEAPS) ? List.of(say("take nothing and split it in two")) : List.of());
        digits.substring(1).chars().distinct().filter(digit -> digit != '0').forEach(digit -> {
            List<Span> takes = IntStream.range(1, digits.length())
                    .filter(take -> digits.charAt(take) == digit)
                    .mapToObj(take -> new Span(take, take))
                    .toList();
            moves.add(inWords(digit - '0', Span.oneOf(Span.merged(takes))));
        });
        return moves.stream()
                .reduce((earlier, move) -> say("{moves}; or {move}", earlier, move))
                .orElseThrow();
    }

    private static String inWords(int digit, String amounts) {
        return switch (digit) {
            case NO_HEAP -> say("take {amounts} if that is the whole heap", amounts);
            case ONE_HEAP -> say("take {amounts} if some are left", amounts);
            case NO_HEAP | ONE_HEAP -> say("take {amounts}", amounts);
            case TWO_HEAPS -> say("take {amounts} and split the rest in two", amounts);
            case NO_HEAP | TWO_HEAPS ->
                say("take {amounts}, and either leave nothing or split the rest in two", amounts);
            case ONE_HEAP | TWO_HEAPS ->
                say("take {amounts} if some are left, and split those in two if you like", amounts);
            default -> say("take {amounts}, and split the rest in two if you like", amounts);
        };
    }

    /** The cuts that only take come first, as they are the few and the plain ones. */
    @Override
    public Stream<Cut> cuts(long heap) {
        int takes = (int) Math.min(digits.length(), heap + 1);
        Stream<Cut> plain = IntStream.range(1, takes).mapToObj(Cut::taking).filter(cut -> allows(heap, cut));
        return Lazily.joined(
                1 + takes,
                part -> part == 0 ? plain : leaves(part - 1, TWO_HEAPS) ? Cut.splits(heap, part - 1) : Stream.empty());
    }

    @Override
    public boolean allows(long heap, Cut cut) {
        return leaves(cut.take(), cut.splitOff() > 0 ? TWO_HEAPS : cut.take() < heap ? ONE_HEAP : NO_HEAP);
    }

    @Override
    public HeapValues values(Memory memory) {
        return ComputedValues.of(
                Takes.octal(takesLeaving(NO_HEAP), takesLeaving(ONE_HEAP), takesLeaving(TWO_HEAPS)), memory);
    }

    private int[] takesLeaving(int heaps) {
        return IntStream.range(0, digits.length())
                .filter(take -> leaves(take, heaps))
                .toArray();
    }
}
