package org.nimscope.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategy;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Solution;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Values;
import org.nimscope.words.UserText;

/** Answers for a spreadsheet. The heaps share one cell, as boards differ in length and a spreadsheet rounds long numbers. */
public final class CsvAnswers implements AnswerWriter {
    /** Where semicolons separate cells, a spreadsheet would split an unquoted label at one. */
    private static final QuoteStrategy SEMICOLONS_TOO = new QuoteStrategy() {
        @Override
        public boolean quoteValue(int line, int column, String value) {
            return value.indexOf(';') >= 0;
        }
    };

    /** Excel shows 12 digits as 1E+11 and rounds past 15, drops a leading zero, and takes "1 200" or "1-2" for a number or a date. */
    private static final Pattern EXCEL_WOULD_CHANGE = Pattern.compile("(?!(0|[1-9]\\d{0,10})$)\\d[\\d .,:/eE-]*");

    private static final int LONGEST_TEXT_IN_A_FORMULA = 255;

    private final OutputStream out;
    private final boolean forExcel;
    private final boolean withLeaves;
    private final boolean gamesVary;

    /** What has been made of the present answer. It is kept no longer, so that flushing the output flushes all. */
    private final StringWriter made = new StringWriter();

    private final CsvWriter csv;
    private boolean headed;

    /** With {@code gamesVary}, a column of the file gives each row its game. */
    public CsvAnswers(OutputStream out, boolean forExcel, boolean withLeaves, boolean gamesVary) {
        this.out = out;
        this.withLeaves = withLeaves;
        this.gamesVary = gamesVary;
        this.forExcel = forExcel;
        csv = CsvWriter.builder()
                .lineDelimiter(forExcel ? LineDelimiter.CRLF : LineDelimiter.LF)
                .quoteStrategy(SEMICOLONS_TOO)
                .bufferSize(0)
                .build(made);
    }

    @Override
    public void write(Solution answer, Map<String, String> labels, @Nullable GivenMove given) throws IOException {
        Map<String, String> row = row(answer, labels);
        if (given != null) {
            row.put("mark", given.mark());
            row.put("better", given.better().map(CsvAnswers::amounts).orElse(""));
            if (withLeaves) {
                row.put(
                        "betterLeaves",
                        given.better()
                                .map(move -> answer.after(move).toString())
                                .orElse(""));
            }
            row.put("markText", UserText.forSpreadsheet(given.text()));
        }
        if (givesRules(labels) || !answer.rules().equals(Rules.PLAIN)) {
            // Without them the file would read back as plain Nim.
            row.putAll(ruleCells(answer.rules()));
        }
        if (!headed) {
            // Without a byte-order mark Excel takes UTF-8 for its local encoding, and spoils accents.
            made.write(forExcel ? "\uFEFF" : "");
            csv.writeRecord(row.keySet().stream().map(UserText::forSpreadsheet).toList());
            headed = true;
        }
        csv.writeRecord(
                forExcel ? row.values().stream().map(CsvAnswers::keptAsWritten).toList() : row.values());
        out.write(made.toString().getBytes(UTF_8));
        made.getBuffer().setLength(0);
    }

    private Map<String, String> row(Solution answer, Map<String, String> labels) {
        Ruleset rules = answer.rules();
        // Every row must have the same columns, even if the rules change from row to row.
        boolean rulesVary = givesRules(labels);
        Map<String, String> row = new LinkedHashMap<>();
        labels.forEach((name, label) -> row.put(name, UserText.forSpreadsheet(label)));
        if (forExcel) {
            row.putAll(ruleCells(rules));
        }
        row.put("heaps", answer.board().toString());
        row.put("outcome", Solution.nameOf(answer.verdict().outcome()));
        row.put("take", answer.verdict().move().map(CsvAnswers::amounts).orElse(""));
        if (withLeaves) {
            row.put("leaves", answer.leaves().map(Board::toString).orElse(""));
        }
        row.put("method", Solution.methodOf(answer.verdict()));
        OptionalLong nimSum = answer.nimSum();
        if (nimSum.isPresent() || rulesVary) {
            row.put("nimSum", nimSum.isPresent() ? String.valueOf(nimSum.getAsLong()) : "");
        }
        if (forExcel) {
            row.put("reason", answer.reason().orElse(""));
        }
        if (answer.all() != null) {
            row.put(
                    "winningMoves",
                    answer.all().moves().stream().map(CsvAnswers::amounts).collect(Collectors.joining(" | ")));
            if (withLeaves) {
                row.put(
                        "winningLeaves",
                        answer.all().moves().stream()
                                .map(move -> answer.after(move).toString())
                                .collect(Collectors.joining(" | ")));
            }
            row.put("complete", String.valueOf(answer.all().complete()));
            row.put("winningMoveCount", Objects.toString(answer.winningMoveCount(), ""));
        }
        Values values = answer.values();
        if (values != null) {
            if (!rules.misere() || rulesVary) {
                row.put("grundy", values.grundy().map(String::valueOf).orElse(""));
            }
            row.put("remoteness", values.remoteness().map(String::valueOf).orElse(""));
            row.put("valuesReason", Objects.toString(answer.valuesReason(), ""));
        }
        return row;
    }

    private Map<String, String> ruleCells(Ruleset rules) {
        return gamesVary ? RuleColumns.everyCellOf(rules) : RuleColumns.cellsOf(rules);
    }

    private boolean givesRules(Map<String, String> labels) {
        return gamesVary || labels.keySet().stream().anyMatch(RuleColumns::isRule);
    }

    private static String amounts(Move move) {
        return Board.of(move.take()).toString();
    }

    /** Excel shows {@code ="007"} as the text 007. Only digits and signs get here, so it can hold no other formula. */
    private static String keptAsWritten(String cell) {
        if (!EXCEL_WOULD_CHANGE.matcher(cell).matches()) {
            return cell;
        }
        if (cell.length() <= LONGEST_TEXT_IN_A_FORMULA) {
            return "=\"" + cell + "\"";
        }
        // So long a board is text anyway, but a count would be rounded.
        return cell.indexOf(' ') >= 0 ? cell : "'" + cell;
    }
}
