package org.nimscope.batch;

import java.util.List;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** A line of a board file, or several if a quoted note runs over them. */
record Line(long number, String text) {
    /** Markdown's fences and rules are blank lines, and so is Excel's {@code sep=;}. Bars around a row separate nothing. */
    static Line of(long number, String text) {
        if (startsWithDigit(text)) {
            return new Line(number, text);
        }
        if (text.strip().matches("(```|~~~|\"?sep=).*|[|: ]*+-[-|:][-|: ]*+")) {
            return new Line(number, "");
        }
        // A heading of # numbers the rows, and begins no comment.
        String bare = text.replaceFirst("^ *+\\|(.*)\\| *+$", "$1");
        return new Line(number, bare.replaceFirst("^[ \"]*+#[ \"]*+(?=[,;|\t][ \"]*+\\p{L})", "row"));
    }

    private static boolean startsWithDigit(String text) {
        return !text.isEmpty() && Character.isDigit(text.charAt(0));
    }

    /** Returns whether there is nothing here but separators and a comment. */
    boolean isBlank() {
        return BoardLine.contentOf(text).chars().allMatch(sign -> sign == ',' || Heaps.separates((char) sign));
    }

    /** "Week 3 boards" and "Week 3" are titles. "Ann,1,2", "five 6 7" and "l0 3" are rows, though they may be bad. */
    boolean isRow() {
        if (startsWithDigit(text) || isBlank()) {
            return startsWithDigit(text) || text.strip().equals("[");
        }
        List<String> words = Heaps.words(BoardLine.contentOf(text), true);
        long numbers = words.stream().filter(word -> word.matches("\\D?\\d.*")).count();
        int leeway = words.get(0).matches("\\p{Lu}\\p{L}{2,}+:?") ? 1 : 0;
        Header cells = new Header(this);
        return Heaps.startsLikeNumber(words.get(0))
                || (cells.mayBeProse()
                        ? 2 * numbers >= words.size() + leeway && !cells.namesHeaps()
                        : cells.hasNumbers());
    }

    BadInputException refusal(String cause) {
        return new BadInputException("line " + number + ", " + UserText.quote(text.strip()) + ": " + cause);
    }
}
