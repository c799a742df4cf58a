package org.nimscope.batch;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.batch.BoardSource.Found;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Comments;
import org.nimscope.notation.MoveNotation;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/** The rows under a header, each held to its columns. */
final class HeadedRows {
    private static final Pattern TOTAL = Pattern.compile("(?i)((grand )?totals?|sum|summe):?");
    private static final String NO_HEAPS =
            "the row has no heaps; fill them in, or name their columns with --heap-columns";

    private final Header header;
    private final Ruleset rules;
    private final List<Integer> heaps;

    /** The columns that come back with the answer, and under which names. */
    private final Map<Integer, String> labels = new LinkedHashMap<>();

    /** The columns outside the vocabulary. They may hold no number, unless the user has said where the heaps are. */
    private final List<Integer> unknown;

    private final boolean heapsAreChosen;
    private final boolean hasRules;

    /** The column that gives each row its game, or -1. Under that heading there may also be mere labels, such as "game 1". */
    private final int gameColumn;

    /** Refuses the file if something in its first rows would be ignored. */
    HeadedRows(Header header, List<Line> firstRows, Ruleset rules, List<String> chosen) {
        this.header = header;
        this.rules = rules;
        heaps = chosen.isEmpty()
                ? header.heaps()
                : chosen.stream().map(this::columnNamed).toList();
        Set<Integer> taken = Set.copyOf(heaps);
        int headed = header.headings.indexOf(RuleFields.GAME);
        gameColumn = headed >= 0
                        && !taken.contains(headed)
                        && RuleColumns.areGames(firstRows.stream()
                                .map(row -> Cells.at(Cells.of(row.text(), header.separator), headed))
                                .toList())
                ? headed
                : -1;
        header.columns(i ->
                        !taken.contains(i) && (i == 0 || !header.headings.get(i).isEmpty()))
                .forEach(column -> labels.put(column, labelName(column)));
        heapsAreChosen = !chosen.isEmpty();
        hasRules = namesGames() || labels.values().stream().anyMatch(RuleColumns::isRule);
        unknown = header.columns(i -> labels.containsKey(i) && !header.isKnown(i) && i != gameColumn);
        for (Line row : firstRows) {
            String objection = objection(Cells.of(row.text(), header.separator));
            if (objection != null) {
                throw row.refusal(objection);
            }
        }
    }

    boolean namesGames() {
        return gameColumn >= 0;
    }

    private int columnNamed(String name) {
        List<String> headings = header.headings;
        int column = name.matches("\\d{1,9}") ? Integer.parseInt(name) - 1 : headings.indexOf(Header.plain(name));
        if (column < 0 || column >= headings.size()) {
            throw new BadInputException("--heap-columns names " + UserText.quote(name) + ", but the file has no such"
                    + " column; give headings from its header, or numbers from 1 to " + headings.size());
        }
        return column;
    }

    private String labelName(int column) {
        String heading = header.headings.get(column);
        String written = header.written.get(column);
        if (column == gameColumn || RuleColumns.isRule(heading) || Header.LABELS.contains(heading)) {
            return RuleColumns.nameOf(heading);
        }
        boolean isTaken = AnswerWriter.FIELDS.contains(written)
                || AnswerWriter.MARK_FIELDS.contains(written)
                || (written.equals(RuleFields.GAME) && !(rules instanceof Rules));
        return column == 0 && !Header.MOVES.contains(heading) ? "row" : isTaken ? "given " + written : written;
    }

    /** Returns what would be ignored if a row's other columns were taken for labels, or null if nothing would. */
    private @Nullable String objection(List<String> row) {
        for (int column : labels.keySet()) {
            String cell = Cells.at(row, column);
            String heading = header.headings.get(column);
            // One number is no move where there are several heaps. A note may speak of a rule, but not be one.
            boolean isCap = heading.equals("take") && heaps.size() > 1 && cell.matches("\\d++");
            boolean mayBeRule = isCap
                    || unknown.contains(column)
                    || (Header.LABELS.contains(heading)
                            && List.of("misere", "misère").contains(Header.plain(cell)));
            String flag = mayBeRule ? RuleColumns.missingFlag(isCap ? "cap" : heading, cell, rules) : null;
            if (flag != null) {
                return "the column " + UserText.quote(header.written.get(column))
                        + " seems to give a rule; head it max-take, max-heaps, misere or game, or give"
                        + " every row the same rule with " + flag;
            }
            if (!heapsAreChosen && unknown.contains(column) && Cells.holdsNumbers(cell)) {
                Stream<Integer> likely = heaps.isEmpty()
                        ? unknown.stream().filter(i -> !header.headings.get(i).equals(Header.NO_HEADING))
                        : heaps.stream();
                return "the column " + UserText.quote(header.written.get(column))
                        + " holds numbers, which may be heaps, a rule or labels; name the columns"
                        + " of heaps, as with " + Header.option(likely);
            }
        }
        return null;
    }

    /** Returns null for a row with nothing in it, and for the header again in files that were joined. */
    @Nullable
    Found read(Line line) {
        if (line.text().equals(header.line.text()) || (line.isBlank() && !beginsWithALabel(line))) {
            return null;
        }
        List<String> row = withoutComment(Cells.split(line.text(), header.separator));
        boolean isTotal = labels.containsKey(0) && TOTAL.matcher(row.get(0)).matches();
        String objection =
                isTotal ? "this is a row of totals; remove it, or rename it if it is a board" : objection(row);
        if (objection != null) {
            throw new BadInputException(objection);
        }
        List<String> cells = heaps.stream()
                .map(column -> UserText.plainWidth(Cells.at(row, column)))
                .toList();
        Board board = BoardLine.ofCells(cells, header.separator).orElseThrow(() -> new BadInputException(NO_HEAPS));
        Map<String, String> given = new LinkedHashMap<>();
        labels.forEach((column, name) -> given.merge(name, Cells.at(row, column), (one, other) -> one + " " + other));
        int moves = header.headings.indexOf(header.headings.contains("move") ? "move" : "take");
        String move = labels.containsKey(moves) ? Cells.at(row, moves) : null;
        Ruleset own = hasRules ? RuleColumns.over(rules, given, namesGames()) : rules;
        // An answer's amounts leave out its split, and the board that it leaves does not.
        int leaves = header.headings.indexOf("leaves");
        if (labels.containsKey(leaves) && !(own instanceof Rules) && !header.headings.contains("move")) {
            move = Cells.at(row, leaves).isBlank() ? "" : MoveNotation.leaving(Cells.at(row, leaves));
        }
        return new Found(line.number(), board, own, given, move);
    }

    /** Where labels come first, "#Ann,1,2,3" is a row and "# easy ones" is not. */
    private boolean beginsWithALabel(Line comment) {
        return labels.containsKey(0) && comment.text().matches("\"?#\\S.*") && new Header(comment).hasNumbers();
    }

    /** A comment may begin in any cell but a label's, and takes the rest of the row. Before it, each cell needs a heading. */
    private List<String> withoutComment(List<String> row) {
        for (int column = 0; column < row.size(); column++) {
            String cell = row.get(column);
            String kept = labels.containsKey(column) || Comments.isError(cell)
                    ? cell
                    : Comments.strip(cell).strip();
            if (column > 0
                    && !kept.isEmpty()
                    && Cells.at(header.headings, column).isEmpty()
                    && !heaps.contains(column)) {
                throw new BadInputException("the row has more cells than headings, from " + UserText.quote(cell)
                        + "; add a heading, or put quotes around a cell that holds the separator");
            }
            if (!kept.equals(cell)) {
                return Stream.concat(row.stream().limit(column), Stream.of(kept))
                        .toList();
            }
        }
        return row;
    }
}
