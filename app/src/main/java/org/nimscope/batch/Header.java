package org.nimscope.batch;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** A line read as headings, and which of its columns they give to the heaps. */
final class Header {
    static final List<String> LABELS =
            List.of("id", "name", "label", "note", "notes", "comment", "comments", "remark", "remarks");
    static final List<String> MOVES = List.of("move", "take");
    private static final List<String> OTHER_NUMBERS =
            List.of("#", "no", "no.", "nr", "nr.", "index", "expected", "answer", "result");
    private static final List<String> BOARDS =
            List.of("heaps", "piles", "groups", "sizes", "heap sizes", "heap_sizes", "heapsizes");
    private static final List<String> BOARDS_OR_THEIR_NUMBERS = List.of("board", "boards", "position", "positions");
    private static final Pattern HEAP =
            Pattern.compile("([a-z]|(heap|pile|group|stack)[ _#-]*([a-rt-z]|\\d+))( ?[(\\[].*)?");
    private static final Pattern ORDINAL = Pattern.compile("(?<!\\d)\\d++(st|nd|rd|th)?|[ _][a-z]$");

    final String line;
    final Cells cells;
    final List<String> written;
    final List<String> headings;
    private final List<String> chosen;

    /** The columns that are headed like heaps. */
    private final List<Integer> family;

    /** {@code declared} is the file's own separator, or 0. {@code chosen} holds the user's names or numbers for the heaps. */
    Header(String line, char declared, List<String> chosen) {
        this.line = line;
        this.chosen = chosen;
        cells = Cells.of(line, declared);
        written = cells.splitLoosely(
                cells.separator == BoardLine.BLANKS
                        ? line.replaceAll("(?i)\\b(heap|pile|group) (\\d+|[a-z])\\b", "$1$2")
                        : line);
        headings = written.stream().map(Header::plain).toList();
        family = findFamily();
    }

    private static String plain(String heading) {
        return UserText.plainWidth(heading).strip().toLowerCase(Locale.ROOT);
    }

    /** Letters and "heap 1"; failing those, a series in any language, such as "Haufen 1" and "Haufen 2". */
    private List<Integer> findFamily() {
        List<Integer> named = headed(HEAP.asMatchPredicate());
        if (headings.contains("a") && headings.contains("b")) {
            // Heaps that are lettered from A do not leap to n and m. The 1955 game's eight may have gaps.
            int end = 'a' + Math.max(8, named.size());
            named = columns(i -> HEAP.matcher(headings.get(i)).matches()
                    && (headings.get(i).length() > 1 || headings.get(i).charAt(0) < end));
        }
        Map<String, Long> uses = headings.stream().collect(Collectors.groupingBy(Header::stem, Collectors.counting()));
        List<Integer> series = headed(heading -> !heading.isEmpty()
                && uses.getOrDefault(stem(heading), 0L) > 1
                && !LABELS.contains(stem(heading).strip()));
        return named.size() < 2 && !series.isEmpty() ? series : named;
    }

    private static String stem(String heading) {
        return ORDINAL.matcher(heading).replaceAll("");
    }

    private static boolean isKnown(String heading) {
        return LABELS.contains(heading) || MOVES.contains(heading) || RuleColumns.isRule(heading);
    }

    /** Returns the heaps' columns, from 0, given the first row. */
    List<Integer> heapsOver(List<String> row) {
        if (!chosen.isEmpty()) {
            return chosen.stream().map(this::columnNamed).toList();
        }
        List<Integer> boards = headed(heading -> BOARDS.contains(heading) || BOARDS_OR_THEIR_NUMBERS.contains(heading));
        List<Integer> others = columns(i -> !headings.get(i).isEmpty()
                && !isKnown(headings.get(i))
                && !OTHER_NUMBERS.contains(headings.get(i))
                && !boards.contains(i));
        if (!family.isEmpty() || boards.isEmpty()) {
            return family.isEmpty() ? others : family;
        }
        // Under "board,left,right" a lone number is the board's number, and not its only heap.
        boolean numbersTheRows = BOARDS_OR_THEIR_NUMBERS.contains(headings.get(boards.get(0)))
                && Cells.at(row, boards.get(0)).chars().allMatch(Character::isDigit)
                && others.size() > 1
                && others.stream().allMatch(i -> Cells.holdsNumbers(Cells.at(row, i)));
        return numbersTheRows ? others : boards.subList(0, 1);
    }

    private int columnNamed(String name) {
        int column = indexOf(name);
        if (column < 0 || column >= headings.size()) {
            throw new BadInputException(
                    "--heap-columns names " + UserText.quote(name) + ", but the file has no such column;"
                            + " give headings from its header, or numbers from 1 to " + headings.size());
        }
        return column;
    }

    private int indexOf(String name) {
        return name.matches("\\d{1,9}") ? Integer.parseInt(name) - 1 : headings.indexOf(plain(name));
    }

    /** Returns a note if the heaps were inferred, and either their headings or the other columns leave room for doubt. */
    Optional<String> doubt(List<Integer> heaps, List<String> row) {
        Set<Integer> read = Set.copyOf(heaps);
        List<Integer> letters = headed(heading -> heading.length() == 1 && Character.isLetter(heading.charAt(0)));
        boolean otherNumbers = !columns(i -> !read.contains(i)
                        && !headings.get(i).isEmpty()
                        && !isKnown(headings.get(i))
                        && !AnswerWriter.FIELDS.contains(written.get(i))
                        && Cells.holdsNumbers(Cells.at(row, i)))
                .isEmpty();
        boolean lettersLeap = IntStream.range(1, letters.size())
                .anyMatch(i -> read.contains(letters.get(i))
                        && read.contains(letters.get(i - 1))
                        && headings.get(letters.get(i)).charAt(0)
                                != headings.get(letters.get(i - 1)).charAt(0) + 1);
        boolean unheaded = heaps.size() > 1 && family.isEmpty();
        return !chosen.isEmpty() || !(otherNumbers || lettersLeap || unheaded)
                ? Optional.empty()
                : Optional.of("the heaps were read from the columns "
                        + UserText.quote(heaps.stream().map(written::get).collect(Collectors.joining(",")))
                        + "; if that is wrong, name the right ones with --heap-columns");
    }

    /** Returns whether the words alone show that this is a header, and neither a title nor a row. */
    boolean isEvident() {
        List<String> names =
                chosen.stream().filter(name -> !name.matches("\\d+")).toList();
        if (!names.isEmpty()) {
            return names.stream().allMatch(name -> indexOf(name) >= 0);
        }
        int known = headed(Header::isKnown).size();
        int heaps = family.isEmpty()
                ? headed(h -> BOARDS.contains(h) || BOARDS_OR_THEIR_NUMBERS.contains(h))
                        .size()
                : family.size();
        if (known == named() || (known == 0 && hasNumbers())) {
            return false;
        }
        if (cells.separator != BoardLine.BLANKS) {
            // A data frame numbers its rows in a first column with no heading.
            return known > 0
                    || family.size() > 1
                    || headings.contains("heaps")
                    || (headings.get(0).isEmpty() && named() > 1);
        }
        // A title can hold "name" or "a" too. In a header the heaps stand side by side, with a word or so beside them.
        int others = headings.size() - heaps - known;
        boolean sideBySide = family.size() > 1 && family.get(heaps - 1) - family.get(0) == heaps - 1;
        return others == 0 ? known > 0 : sideBySide && others < heaps;
    }

    /** "Name,Ann" looks like a header until the real one comes below it. */
    boolean givesWayTo(Header lower) {
        return !lower.family.isEmpty() && !lower.hasNumbers() && lower.named() != named();
    }

    /** Below a header, only a line without digits, such as one of units, can still be passed over. */
    boolean mayHaveBelow(String row) {
        return row.chars().anyMatch(sign -> Character.isDigit(sign) || sign == '#')
                || !headed(LABELS::contains).isEmpty();
    }

    /** Returns whether a line that may be a title has a heading over each cell of the row below it. */
    boolean fits(String row) {
        List<String> below = cells.splitLoosely(row);
        if (cells.separator == BoardLine.BLANKS
                || below.size() != headings.size()
                || named() < 2
                || !headed(Heaps::startsLikeNumber).isEmpty()
                || !columns(i -> headings.get(i).isEmpty() && !below.get(i).isEmpty())
                        .isEmpty()) {
            return false;
        }
        // "Boards, Monday" over 4,4 is a title, and "board,score" over 4 4,0 a header.
        boolean isTitle = named() == 2
                && BOARDS_OR_THEIR_NUMBERS.contains(headings.get(0))
                && !below.get(0).contains(" ");
        return !isTitle && hasHeapsIn(below);
    }

    /** Where labels come first, {@code #Ann,1,2,3} is a row and {@code # easy ones} is not. */
    boolean labelsARow(String row) {
        List<String> below = cells.splitLoosely(row);
        boolean isSentence =
                cells.separator == BoardLine.BLANKS && Cells.at(below, 0).equals("#");
        return !isSentence && !heapsOver(below).contains(0) && hasHeapsIn(below);
    }

    private boolean hasHeapsIn(List<String> row) {
        return heapsOver(row).stream().anyMatch(i -> Cells.holdsNumbers(Cells.at(row, i)));
    }

    /** Returns whether this line is itself a row, with numbers in the columns that were chosen by number. */
    boolean isARowOfTheChosen() {
        return chosen.stream()
                .allMatch(name -> indexOf(name) >= 0 && Cells.holdsNumbers(Cells.at(written, indexOf(name))));
    }

    /** Returns a header for a file that has none, of which this line is the first row. */
    Header unnamed() {
        String made = IntStream.rangeClosed(1, headings.size())
                .mapToObj(column -> "\"column " + column + "\"")
                .collect(Collectors.joining(String.valueOf(cells.separator)));
        return new Header(made, cells.separator, chosen);
    }

    boolean holdsBoards(int column) {
        return BOARDS.contains(headings.get(column)) || BOARDS_OR_THEIR_NUMBERS.contains(headings.get(column));
    }

    private boolean hasNumbers() {
        return !headed(Cells::holdsNumbers).isEmpty();
    }

    private int named() {
        return headed(heading -> !heading.isEmpty()).size();
    }

    private List<Integer> headed(Predicate<String> wanted) {
        return columns(i -> wanted.test(headings.get(i)));
    }

    private List<Integer> columns(IntPredicate wanted) {
        return IntStream.range(0, headings.size()).filter(wanted).boxed().toList();
    }
}
