package org.nimscope.batch;

import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.nimscope.files.TextLines;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/** A line of a board file, or several if a quoted note runs over them. */
record Line(long number, String text) {
    /** Room for any note. Past it, an open quote is taken for a slip. */
    private static final int MOST_LINES = 100;

    /** Room for the header of the widest spreadsheet. */
    private static final int LONGEST_HEADER = 250_000;

    /** Returns the next line, or null at the end. */
    static @Nullable Line read(TextLines lines, Runnable beforeWaiting) throws IOException {
        String text = lines.next(beforeWaiting);
        long number = lines.number();
        while (text != null
                && text.indexOf('"') >= 0
                && !text.matches("(?s)[#{\\[].*")
                && Cells.of(text).isEmpty()) {
            String more = lines.number() - number < MOST_LINES ? lines.next(beforeWaiting) : null;
            // A quote that nothing closes must not swallow rows.
            if (more == null || more.matches("[^\"]*\\d[,;\t]\\d[^\"]*+")) {
                throw new Line(number, text).refusal(Cells.OPEN_QUOTE);
            }
            text = String.join("\n", text, more);
        }
        return text == null ? null : new Line(number, startsWithDigit(text) ? text : withoutMarkup(text));
    }

    /** Markdown's fences and rules are blank lines, and so is Excel's {@code sep=;}. Bars around a row separate nothing. */
    private static String withoutMarkup(String text) {
        if (text.isEmpty() || (Character.isLetter(text.charAt(0)) && !text.startsWith("sep="))) {
            return text;
        }
        boolean isMarkup = text.strip().matches("(```|~~~|\"?sep=).*|[|:+ ]*+-[-|:][-|:+ ]*+");
        String bare = isMarkup ? "" : text.replaceFirst("^ *+\\|(.*)\\| *+$", "$1");
        // NumPy writes its header as a comment, and a heading of # numbers the rows.
        Header comment = bare.strip().startsWith("#")
                ? new Header(new Line(0, bare.strip().substring(1)))
                : null;
        return comment != null && comment.isEvident() && comment.heaps().size() > 1 ? comment.line.text : bare;
    }

    private static boolean startsWithDigit(String text) {
        return !text.isEmpty() && Character.isDigit(text.charAt(0));
    }

    /** Returns whether there is nothing here but separators and a comment. */
    boolean isBlank() {
        return BoardLine.contentOf(text).chars().allMatch(sign -> sign == ',' || Heaps.separates((char) sign));
    }

    /** "Week 3 boards" and "Week 3" are titles. "Ann,1,2", "The classic: 3 4" and "l0 3" are rows, though they may be bad. */
    boolean isRow() {
        if (startsWithDigit(text) || text.length() > LONGEST_HEADER) {
            return true;
        } else if (isBlank()) {
            return text.strip().equals("[");
        }
        Header cells = new Header(this);
        List<String> words = Heaps.words(BoardLine.contentOf(text), true);
        long numbers = words.stream().filter(word -> word.matches("\\D?\\d.*")).count();
        int capitalised = words.get(0).matches("\\p{Lu}\\p{L}{2,}+:?") ? 1 : 0;
        boolean mostlyNumbers = 2 * numbers >= words.size() + capitalised && !cells.isEvident();
        boolean hasBoard = IntStream.range(0, words.size())
                .anyMatch(i ->
                        Heaps.startsLikeNumber(words.get(i)) && (i == 0 || Heaps.startsLikeNumber(words.get(i - 1))));
        // "Take 1, 2 or 3" is a title, to be refused for its rule.
        boolean isRule = words.get(0).matches("(?i)take|remove") && RuleColumns.missingFlag(text, Rules.PLAIN) != null;
        return !isRule && (hasBoard || (cells.isSpaced() ? mostlyNumbers : cells.hasNumbers()));
    }

    /** Refuses a line above the header or the first row, if passing over it would lose something. */
    void passAsTitle(Ruleset rules, boolean boardsFollow) {
        if (!isBlank() && RuleColumns.missingFlag(text, rules) != null) {
            throw refusal(
                    "this title seems to give a rule; add it with --max-take N, --max-heaps M, --misere or --game G, or put #"
                            + " before the title");
        } else if (isRow()) {
            throw refusal("this has numbers, and stands above the header; move it, or put # before it");
        } else if (!boardsFollow && !isBlank()) {
            throw refusal("no board is here or below; a board is a line of numbers, such as 5 6 7");
        }
    }

    BadInputException refusal(String cause) {
        return new BadInputException("line " + number + ", " + UserText.quote(text.strip()) + ": " + cause);
    }
}
