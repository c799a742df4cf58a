package org.nimscope.batch;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Comments;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.Rules;
import org.nimscope.words.UserText;

/** What stands above a file's first board: titles, a {@code sep=} line and a header. It settles the columns. */
final class Preamble {
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"#\\d\\s]|[ \t])\"?[,;\\s]*+");
    private static final List<String> MISSING = List.of("n/a", "na", "nan", "null", "none", "inf", "err", "-", "?");

    /** Room for the header of the widest spreadsheet. A line may be a hundred times as long, and its start tells enough. */
    private static final int LOOKED_AT = 250_000;

    private static final int MOST_QUOTED_TITLES = 5;

    private final Rules rules;
    private final List<String> heapColumns;
    private final Consumer<String> notes;

    /** The lines that were passed over, by their numbers. */
    private final TreeMap<Long, String> titles = new TreeMap<>();

    private char declared;

    /** The line that its words show to be the header, or else the last title, which is one if the first row fits it. */
    private @Nullable Header header;

    private long headerNumber;

    Preamble(Rules rules, List<String> heapColumns, Consumer<String> notes) {
        this.rules = rules;
        this.heapColumns = heapColumns;
        this.notes = notes;
    }

    /** Returns null while the preamble lasts. Otherwise this line is the first row, and the result reads it and the rest. */
    @Nullable
    Rows rowsFrom(String whole, long number) {
        String line = whole.substring(0, Math.min(whole.length(), LOOKED_AT));
        Matcher separatorLine = SEPARATOR_LINE.matcher(line);
        if (separatorLine.matches()) {
            declared = separatorLine.group(1).charAt(0);
            return null;
        }
        Header above = header;
        // A heading of # numbers the rows.
        String content = line.matches("#[,;\t]\\P{L}*+\\p{L}.*") ? line : Comments.strip(line);
        List<String> words = Heaps.words(
                BoardLine.withoutListMark(UserText.plainWidth(content).strip()), true);
        if (words.isEmpty()) {
            return above != null && above.isEvident() && above.labelsARow(line) ? under(above, line) : null;
        }
        boolean isBoard = startsLikeABoard(words);
        if (isBoard && above == null && heapColumns.isEmpty()) {
            // The usual file, which need not wait for all that reads a header to be loaded.
            return new PlainRows(rules, Cells.of(content, declared).separator);
        }
        Header here = new Header(content, declared, heapColumns);
        boolean isSettled = above != null && above.isEvident();
        if (!isBoard && here.isEvident() && (above == null || !isSettled || above.givesWayTo(here))) {
            header = here;
            headerNumber = number;
        } else if (above != null && (isSettled ? above.mayHaveBelow(line) : above.fits(line))) {
            return under(above, line);
        } else if (!heapColumns.isEmpty() && (isBoard || here.isARowOfTheChosen())) {
            headerNumber = 0;
            return under(here.unnamed(), line);
        } else if (isBoard) {
            noteTitles();
            return new PlainRows(rules, here.cells.separator);
        } else if (!isSettled) {
            header = here;
            headerNumber = number;
        }
        // One more than are quoted, since the header may be among them.
        if (titles.size() <= MOST_QUOTED_TITLES) {
            titles.put(number, UserText.quote(content.strip()));
        }
        return null;
    }

    /** So does {@code n/a,6,7}: passing over it as a title would lose a board. */
    private static boolean startsLikeABoard(List<String> words) {
        String first = words.get(0).toLowerCase(Locale.ROOT).split(":", -1)[0];
        return (Heaps.startsLikeNumber(first) && !first.equals("1st"))
                || (first.startsWith("#") && first.length() > 1)
                || (MISSING.contains(first)
                        && words.size() > 1
                        && words.stream().skip(1).allMatch(Heaps::startsLikeNumber));
    }

    private Rows under(Header settled, String firstRow) {
        titles.remove(headerNumber);
        List<String> cells = settled.cells.splitLoosely(firstRow);
        List<Integer> heaps = settled.heapsOver(cells);
        noteTitles();
        settled.doubt(heaps, cells).ifPresent(notes);
        return new HeadedRows(rules, settled, heaps);
    }

    private void noteTitles() {
        titles.forEach((number, text) -> notes.accept("line " + number + " was skipped as a title: " + text
                + "; if it is a board, correct it, or say where its heaps are with --heap-columns"));
        if (titles.size() >= MOST_QUOTED_TITLES) {
            notes.accept("any other lines above the first board were skipped too");
        }
    }

    /** Returns, once, the complaint about a file that is all preamble; null if it is merely empty. */
    BoardSource.@Nullable Bad withoutBoards() {
        Map.Entry<Long, String> first = titles.firstEntry();
        titles.clear();
        return first == null
                ? null
                : new BoardSource.Bad(
                        first.getKey(),
                        "no board was found here or below; a board is a line of numbers, such as 5 6 7, and beside a column of"
                                + " names its heaps need --heap-columns");
    }
}
