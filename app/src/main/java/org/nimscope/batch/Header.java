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
    static final List<String> MOVES = List.of("move", "take");

    private static final List<String> ROW_NUMBERS = List.of("row", "index", "no", "no.", "nr", "nr.", "unnamed: 0");
    private static final List<String> BOARDS = List.of("heaps", "piles", "board", "position");
    private static final List<String> HEAPS = List.of("heap", "pile", "group", "stack");

    /** A stem, its number or letter, and perhaps a unit: "heap 1", "pile_b", "v3" or "haufen 2 (steine)". */
    private static final Pattern NUMBERED =
            Pattern.compile("(\\D{0,40}?)[ _#.-]*+(\\d++|(?<!\\p{L})[a-z]|(?<=heap|pile)[a-rt-z]?)( ?[(\\[].*)?");

    final Line line;
    final char separator;
    final List<String> written;
    final List<String> headings;

    Header(Line line) {
        this.line = line;
        separator = BoardLine.separatorOf(line.text());
        String text = line.text().replaceFirst("^#(?= *+\\p{L})", "");
        written = Cells.of(
                separator == BoardLine.BLANKS ? text.replaceAll("(?i)\\b(heap|pile) (\\d+|[a-z])\\b", "$1$2") : text);
        headings = written.stream().map(Header::plain).toList();
    }

    /** Returns the header among a file's first lines, if it has one. {@code rows} are those of the lines that hold numbers. */
    static @Nullable Header among(List<Line> lines, List<Line> rows, List<String> chosen, boolean mayBeNumbers) {
        Line first = rows.isEmpty() ? new Line(Long.MAX_VALUE, "") : rows.get(0);
        List<Header> words = lines.stream()
                .filter(line -> line.isBlank() ? line.number() + 1 == first.number() : !line.isRow())
                .map(Header::new)
                // NumPy writes its header as a comment, right above the rows.
                .filter(above -> !above.line.isBlank()
                        || above.headings.size() == Cells.of(first.text()).size())
                .toList();
        List<String> names = chosen.stream()
                .filter(name -> !name.matches("\\d+"))
                .map(Header::plain)
                .toList();
        Header named = words.stream()
                .filter(above -> names.isEmpty() ? above.namesHeaps() : above.headings.containsAll(names))
                .findFirst()
                .orElse(null);
        if (named != null && named.line.number() > first.number()) {
            throw first.refusal("this stands above the header in line " + named.line.number() + "; put # before it");
        }
        if (named != null || rows.isEmpty()) {
            return named;
        }
        // Over an empty first column, ",0,1,2" is a board in a table that begins one column in.
        if (mayBeNumbers
                && !Character.isDigit(first.text().charAt(0))
                && new Header(first).numbersItsColumns()
                && rows.stream()
                        .anyMatch(row -> !Cells.at(Cells.of(row.text()), 0).isEmpty())) {
            return new Header(first);
        }
        return words.stream()
                .filter(above -> above.standsOver(rows))
                .findFirst()
                .orElse(null);
    }

    /** Returns a header for a file that has none, as wide as its widest row. */
    static Header madeUp(List<Line> rows, char separator) {
        int width =
                rows.stream().mapToInt(row -> Cells.of(row.text()).size()).max().orElseThrow();
        Stream<String> names = IntStream.rangeClosed(1, width).mapToObj(column -> "\"column " + column + "\"");
        return new Header(new Line(0, names.collect(joining(String.valueOf(separator)))));
    }

    /** Returns whether its words alone show this to be a header. A title or a comment can hold "a" or "board" too. */
    boolean namesHeaps() {
        int heaps = hasNumbers() || headings.size() < 2 ? 0 : heaps().size();
        int unknown = columns(i -> !isKnown(i) && !headings.get(i).isEmpty()).size() - heaps;
        return heaps > (line.isBlank() ? 1 : 0) && (!mayBeProse() || unknown < heaps);
    }

    /** Unknown words are a header if they are cells. Prose must also stand right above the rows, a word to a column. */
    private boolean standsOver(List<Line> rows) {
        long gap = rows.get(0).number() - line.number();
        if (gap < 0
                || line.isBlank()
                || hasNumbers()
                || separator != BoardLine.separatorOf(rows.get(0).text())) {
            return false;
        }
        // An index shows by the quotes or the indent of the header, or by ending on the number of rows.
        boolean mayHaveIndex = line.text().matches("[ \"].*")
                || rows.get(rows.size() - 1).text().startsWith(rows.size() + " ");
        boolean isAligned = gap == 1
                && (rows.stream().allMatch(row -> Cells.of(row.text()).size() == headings.size())
                        || (mayHaveIndex && isOneShortOf(rows)));
        return columns(i -> !headings.get(i).isEmpty()).size() > 1 && (isAligned || !mayBeProse());
    }

    /** R and pandas leave out the heading of an index, as a slip might leave out a heap's. */
    boolean isOneShortOf(List<Line> rows) {
        return rows.stream()
                .map(row -> Cells.of(row.text()))
                .allMatch(row -> row.size() == headings.size() + 1
                        && !row.get(headings.size()).isEmpty());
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
        // Letters run from A, or from x, with no gap. After a gap, n and m are rules.
        List<Integer> letters = new ArrayList<>();
        for (char letter = headings.contains("a") ? 'a' : 'x'; headings.contains("" + letter); letter++) {
            letters.add(headings.indexOf("" + letter));
        }
        series.remove("");
        List<List<Integer>> likeliestFirst = new ArrayList<>();
        HEAPS.forEach(stem -> likeliestFirst.add(series.getOrDefault(stem, List.of())));
        likeliestFirst.add(columns(letters::contains));
        BOARDS.forEach(board -> likeliestFirst.add(columns(i -> i == headings.indexOf(board))));
        series.values().stream().filter(columns -> columns.size() > 1).forEach(likeliestFirst::add);
        return likeliestFirst.stream()
                .filter(columns -> !columns.isEmpty())
                .findFirst()
                .orElse(List.of());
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

    /** Only spaces, or commas with a space after them, can separate the words of a title. */
    boolean mayBeProse() {
        return separator == BoardLine.BLANKS || (separator == ',' && line.text().contains(", "));
    }

    boolean hasNumbers() {
        return written.stream().anyMatch(Cells::holdsNumbers);
    }

    List<Integer> columns(IntPredicate wanted) {
        return IntStream.range(0, headings.size()).filter(wanted).boxed().toList();
    }

    /** Returns the option that chooses some columns, which are counted from 0 here. */
    static String option(List<Integer> columns) {
        return columns.stream().map(column -> String.valueOf(column + 1)).collect(joining(",", "--heap-columns ", ""));
    }

    static String plain(String heading) {
        return UserText.plainWidth(heading).strip().toLowerCase(Locale.ROOT);
    }
}
