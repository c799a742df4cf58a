package org.nimscope.submission;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jline.utils.AttributedString;
import org.nimscope.words.UserText;

/** The line that holds a program's answer, among whatever else it has printed. */
public record AnswerLine(String text) {
    /** A hyphen after a word or a number, as in "heap-2" or "0-3", is no minus sign. */
    private static final Pattern NUMBER = Pattern.compile("(?:(?<![\\p{L}\\d-])-)?\\d{1,40}(?:\\.\\d{1,40})?");

    /** What ends a prompt: a word, or one of these signs. Spaces and commas only separate an answer's numbers. */
    private static final Pattern END_OF_PROMPT = Pattern.compile("[\\p{L}:?>)\\]]");

    private static final Pattern LINE_BREAK = Pattern.compile("\\R");

    /** Returns the last line that has a number. Colours are taken out first, since their codes are numbers too. */
    static Optional<AnswerLine> lastIn(String output) {
        return LINE_BREAK
                .splitAsStream(output)
                .map(line ->
                        UserText.plainWidth(AttributedString.stripAnsi(line)).strip())
                .filter(line -> NUMBER.matcher(line).find())
                .reduce((earlier, later) -> later)
                .map(AnswerLine::new);
    }

    /**
     * Returns the ways to read an answer of {@code fewest} to {@code most} numbers, longest first. A prompt that ends with no
     * line break stands before the answer, and may have numbers of its own, as in "Enter 3 heaps: 0 2".
     */
    List<List<BigDecimal>> readings(int fewest, int most) {
        List<MatchResult> found = NUMBER.matcher(text).results().toList();
        List<List<BigDecimal>> readings = new ArrayList<>();
        for (int first = Math.max(0, found.size() - most); first <= found.size() - fewest; first++) {
            if (first == 0
                    || END_OF_PROMPT
                            .matcher(text)
                            .region(found.get(first - 1).end(), found.get(first).start())
                            .find()) {
                readings.add(found.stream()
                        .skip(first)
                        .map(number -> new BigDecimal(number.group()))
                        .toList());
            }
        }
        return readings;
    }

    /** Returns the line for a message. Of a long one it gives the end, where the answer is. */
    public String quoted() {
        int longest = 100;
        return '"'
                + UserText.printable(text.length() > longest ? "..." + text.substring(text.length() - longest) : text)
                + '"';
    }
}
