package org.nimscope.submission;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nimscope.words.UserText;

/** The line that holds a program's answer, among whatever else it has printed. */
public record AnswerLine(String text) {
    private static final int LONGEST_QUOTE = 100;

    /** A hyphen after a word or a number, as in "heap-2" or "0-3", is no minus sign. */
    private static final Pattern NUMBER = Pattern.compile("(?:(?<![\\p{L}\\d-])-)?\\d{1,40}(?:\\.\\d{1,40})?");

    /** What ends a prompt: a word, or one of these signs. Spaces and commas only separate an answer's numbers. */
    private static final Pattern END_OF_PROMPT = Pattern.compile("[\\p{L}:?>)\\]]");

    /** The end of "Your move (1 to 3):" or of "Again? (1 = yes)". */
    private static final Pattern QUESTION = Pattern.compile("(?:[:?>]|\\? *\\([^()]{0,40}\\p{L}[^()]{0,40}\\))$");

    /** Any of a terminal's control sequences. JLine's reader of them throws on a faulty one, which a student may print. */
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[0-?]*+[ -/]*+[@-~]");

    /**
     * Returns the last line that has a number. If that asks a question, as a game that goes on does, the last that asks
     * none comes before it. Colours are taken out first, since their codes are numbers too.
     */
    static List<AnswerLine> lastIn(String output) {
        List<String> lines = output.lines()
                .map(line ->
                        UserText.plainWidth(COLOUR.matcher(line).replaceAll("")).strip())
                .filter(line -> NUMBER.matcher(line).find())
                .toList();
        return Stream.of(lines.stream().filter(line -> !QUESTION.matcher(line).find()), lines.stream())
                .flatMap(some -> some.reduce((earlier, later) -> later).stream())
                .distinct()
                .map(AnswerLine::new)
                .toList();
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

    String end(int longest) {
        return text.substring(Math.max(0, text.length() - longest));
    }

    /** Returns the line for a message. Of a long one it gives the end, where the answer is. */
    public String quoted() {
        return (text.length() > LONGEST_QUOTE ? "\"..." : "\"") + UserText.printable(end(LONGEST_QUOTE)) + '"';
    }
}
