package org.nimscope.batch;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.notation.BoardLine;
import org.nimscope.words.UserText;

/** A line read as headings, and the small vocabulary that they are held to. */
final class Header {
    static final List<String> LABELS =
            List.of("id", "name", "label", "note", "notes", "comment", "comments", "remark", "remarks");
    static final String NO_HEADING = "(no heading)";
    static final List<String> MOVES = List.of("move", "take");

    private static final List<String> ROW_NUMBERS = List.of("row", "index", "no", "no.", "nr", "nr.", "unnamed: 0");
    private static final List<String> BOARDS = List.of("heaps", "piles", "board", "position");
    private static final List<String> HEAPS = List.of("heap", "pile", "group", "stack");

    /** A stem, its number or letter, and perhaps a unit: "heap 1", "pile_b", "v3" or "haufen 2 (steine)". */
    private static final Pattern NUMBERED =
            Pattern.compile("(\\D{0,40}?)[ _#.-]*+(\\d++|(?<!\\p{L})[a-z]|(?<=heap|pile)[a-rt-z]?)( ?[(\\[].*)?");

    /** More columns than this would not make one readable line of a message. */
    private static final int MOST_LISTED = 50;

    final Line line;
    final char separator;
    final List<String> written;
    final List<String> headings;

    Header(Line line) {
        this.line = line;
        separator = BoardLine.separatorOf(line.text());
        // Where spaces separate the cells, "heap 1" is still one heading.
        String joined = line.text().replaceAll("(?i)\\b(heap|pile) (\\d+|[a-z])\\b", "$1$2");
        written = Cells.of(separator == BoardLine.BLANKS ? joined : line.text());
        headings = written.stream().map(Header::plain).toList();
    }

    /** Returns the header among a file's first lines, if it has one. {@code rows} are those of the lines that hold numbers. */
    static @Nullable Header among(List<Line> lines, List<Line> rows, boolean mayBeNumbers) {
        Header last = null;
        for (Line line : lines) {
            Header here = line.isRow() || line.isBlank() ? null : new Header(line);
            if (here != null && here.isEvident()) {
                return here;
            }
            last = here != null
                            && !rows.isEmpty()
                            && line.number() < rows.get(0).number()
                    ? here
                    : last;
        }
        // Over an empty first column, ",0,1,2" is a board in a table that begins one column in.
        Header first = mayBeNumbers && !rows.isEmpty() && !rows.get(0).text().matches("(?s)\\d.*")
                ? new Header(rows.get(0))
                : null;
        if (first != null
                && first.numbersItsColumns()
                && rows.stream().anyMatch(row -> !first.cell(row, 0).isEmpty())) {
            return first;
        }
        return last != null && last.standsOver(rows) ? last : null;
    }

    /** Returns a header for a file that has none, as wide as its widest row. */
    static Header madeUp(List<Line> rows, char separator) {
        int width = rows.stream().mapToInt(row -> Cells.of(row.text()).size()).reduce(1, Math::max);
        Stream<String> names = IntStream.rangeClosed(1, width).mapToObj(column -> "\"column " + column + "\"");
        return new Header(new Line(0, names.collect(joining(String.valueOf(separator)))));
    }

    /** R and pandas write no heading over an index. It gets one outside the vocabulary, as a slip may be the cause too. */
    Header over(List<Line> rows) {
        int width = headings.size();
        boolean isShort = rows.size() > 1
                && rows.stream()
                        .allMatch(row -> !cell(row, width).isEmpty()
                                && cell(row, width + 1).isEmpty());
        return isShort ? new Header(new Line(line.number(), '"' + NO_HEADING + '"' + separator + line.text())) : this;
    }

    /** Returns whether its words alone show this to be a header. A title can hold "a" or "board" too, but among more words. */
    boolean isEvident() {
        List<Integer> heaps = hasNumbers() || headings.size() < 2 ? List.of() : heaps();
        boolean sideBySide = !heaps.isEmpty() && heaps.get(heaps.size() - 1) - heaps.get(0) < heaps.size();
        return isSpaced() ? sideBySide && columns(i -> !isKnown(i)).size() < 2 * heaps.size() : !heaps.isEmpty();
    }

    /** Any cells above the rows are a header. Spaced words must stand right above them, and have a word to a column. */
    private boolean standsOver(List<Line> rows) {
        Line first = rows.get(0);
        // A title begins with a capital. The header of a printed table with an index seldom does.
        Header widest = line.text().matches("[\\p{Lu}\\p{Lo}].*") ? this : over(rows);
        boolean isAligned = line.number() + 1 == first.number()
                && rows.stream().allMatch(row -> Cells.of(row.text()).size() == widest.headings.size());
        return columns(i -> !headings.get(i).isEmpty()).size() > 1
                && !hasNumbers()
                && separator == BoardLine.separatorOf(first.text())
                && (isAligned || !isSpaced());
    }

    private String cell(Line row, int column) {
        return Cells.at(Cells.of(row.text(), separator), column);
    }

    /** Returns the columns that the headings give to the heaps: one series, or else one column of whole boards. */
    List<Integer> heaps() {
        if (numbersItsColumns()) {
            // Under an empty corner, only a data frame's numbering from 0 is surely not a board.
            return columns(i ->
                    i > 0 && (headings.get(1).equals("0") || !headings.get(0).isEmpty()));
        }
        Map<String, List<Integer>> series = new LinkedHashMap<>();
        for (int column : columns(i -> !isKnown(i))) {
            Matcher numbered = NUMBERED.matcher(headings.get(column));
            if (numbered.matches() && !BOARDS.contains(numbered.group(1)) && !LABELS.contains(numbered.group(1))) {
                series.computeIfAbsent(numbered.group(1), stem -> new ArrayList<>())
                        .add(column);
            }
        }
        // Letters run from A, or from x and y, with no gap. After a gap, n and m are rules.
        List<Integer> letters = new ArrayList<>();
        for (char letter = headings.contains("a") || !headings.contains("y") ? 'a' : 'x';
                headings.contains("" + letter);
                letter++) {
            letters.add(headings.indexOf("" + letter));
        }
        series.remove("");
        Stream<List<Integer>> likeliestFirst = Stream.of(
                        HEAPS.stream().map(stem -> series.getOrDefault(stem, List.of())),
                        Stream.of(columns(letters::contains)),
                        BOARDS.stream().map(board -> columns(i -> i == headings.indexOf(board))),
                        series.values().stream().filter(columns -> columns.size() > 1))
                .flatMap(kind -> kind);
        return likeliestFirst.filter(columns -> !columns.isEmpty()).findFirst().orElse(List.of());
    }

    /** As in ",0,1,2", which pandas writes over an index and heaps, or "name,1,2,3". */
    private boolean numbersItsColumns() {
        int start = Cells.at(headings, 1).equals("0") ? 0 : 1;
        return headings.size() > 1
                && isKnown(0)
                && columns(i -> i > 0 && !headings.get(i).equals(String.valueOf(start + i - 1)))
                        .isEmpty();
    }

    /** Returns whether a column that holds no heaps has a meaning, and so may hold numbers. */
    boolean isKnown(int column) {
        String heading = headings.get(column);
        String field = written.get(column).replaceFirst("^given ", "");
        return LABELS.contains(heading)
                || ROW_NUMBERS.contains(heading)
                || MOVES.contains(heading)
                || RuleColumns.isRule(heading)
                || (heading.isEmpty() && column == 0)
                || AnswerWriter.MARK_FIELDS.contains(field)
                || (AnswerWriter.FIELDS.contains(field) && !BOARDS.contains(heading));
    }

    /** Returns whether spaces separate the cells, or commas with a space after them, as they do the words of a title. */
    boolean isSpaced() {
        return separator == BoardLine.BLANKS || (separator == ',' && line.text().contains(", "));
    }

    boolean hasNumbers() {
        return written.stream().anyMatch(Cells::holdsNumbers);
    }

    List<Integer> columns(IntPredicate wanted) {
        return IntStream.range(0, headings.size()).filter(wanted).boxed().toList();
    }

    /** Returns the option that chooses some columns, which are counted from 0 here. */
    static String option(Stream<Integer> columns) {
        List<String> numbers = columns.limit(MOST_LISTED + 1)
                .map(column -> String.valueOf(column + 1))
                .toList();
        return "--heap-columns " + String.join(",", numbers) + (numbers.size() > MOST_LISTED ? ",..." : "");
    }

    static String plain(String heading) {
        return UserText.plainWidth(heading).strip().toLowerCase(Locale.ROOT);
    }
}
