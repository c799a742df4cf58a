package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Boards;
import org.nimscope.api.Engine;
import org.nimscope.api.Question;
import org.nimscope.api.Solution;
import org.nimscope.batch.AnswerWriter;
import org.nimscope.batch.BoardFile;
import org.nimscope.batch.BoardSource;
import org.nimscope.batch.CountedLayout;
import org.nimscope.batch.CsvAnswers;
import org.nimscope.batch.JsonLines;
import org.nimscope.files.TextLines;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.terminal.PlainAnswers;
import org.nimscope.terminal.TableBar;
import org.nimscope.words.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Say who wins a board, with the move and what proves it.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope solve 5 6 7",
            "  nimscope solve --explain --misere 1 3 4",
            "  nimscope solve --max-take 3 --max-heaps 2 --all --values 1 1 1 4",
            "  nimscope solve --csv --file boards.csv > answers.csv"
        })
final class SolveCommand implements Task {
    @Parameters(paramLabel = "HEAP", description = "Heap sizes: up to 1,000,000 heaps of up to 10^18.")
    List<String> heaps = new ArrayList<>();

    @Mixin
    RuleOptions ruleOptions = new RuleOptions();

    @Option(names = "--explain", description = "Show why, step by step.")
    boolean explain;

    @Option(names = "--all", description = "Count the winning moves, and list up to " + Boards.MOST_LISTED_MOVES + ".")
    boolean all;

    @Option(names = "--values", description = "Add the remoteness and, in normal play, the Grundy value.")
    boolean values;

    @Option(names = "--file", paramLabel = "F", description = "Read a board a line from F; - is standard input.")
    @Nullable
    Path file;

    @Option(
            names = "--counted",
            description = "F has the number of boards, then each board's number of heaps and its heaps.")
    boolean counted;

    @Option(
            names = "--layout",
            paramLabel = "L",
            description =
                    "How F is laid out: lines (the default), counted, or counted-each, which is a count and its heaps, again and again until a 0.")
    @Nullable
    String layout;

    @Option(names = "--json", description = "Print a line of JSON for each board.")
    boolean json;

    @Option(names = "--csv", description = "Print a row for each board, for a spreadsheet.")
    boolean csv;

    @Option(
            names = "--excel",
            description = "As --csv, with the rules and the reason, and safe from Excel's rounding and guessing.")
    boolean excel;

    @Option(
            names = "--time-limit",
            paramLabel = "SECONDS",
            description = "Give up proving a board after this long (default: 60).")
    double timeLimit = 60;

    @Option(names = "--threads", paramLabel = "N", description = "Sweep on N threads (default: every core).")
    int threads = Runtime.getRuntime().availableProcessors();

    @Override
    public int run(Invocation invocation) throws IOException {
        checkCombination();
        Rules rules = ruleOptions.rules();
        Boards boards = new Engine(invocation
                        .solver()
                        .threads(threads)
                        .memory(Long.MAX_VALUE)
                        .build())
                .boards();
        TableBar bar = new TableBar(invocation.surroundings());
        Question question = new Question(extras(), Seconds.toDuration(timeLimit), bar);
        AnswerWriter writer = json
                ? new JsonLines(invocation.printer().output())
                : csv || excel
                        ? new CsvAnswers(invocation.printer().output(), excel)
                        : new PlainAnswers(invocation.printer(), file != null);
        Consumer<BoardSource.Found> answer = found -> {
            Board board = found.board();
            if (values || all || !found.rules().hasFormulaUpTo(board)) {
                // This one may take a while, and the answers before it should not wait.
                writer.flush();
            }
            Solution solution = boards.solve(found.rules(), board, question);
            bar.close();
            writer.write(solution, found.labels());
        };
        try {
            if (file == null) {
                answer.accept(new BoardSource.Found(Heaps.parse(heaps), rules, Map.of()));
                return 0;
            }
            return answerFile(invocation, file, writer, answer);
        } finally {
            writer.flush();
        }
    }

    private Set<Question.Extra> extras() {
        Set<Question.Extra> extras = EnumSet.noneOf(Question.Extra.class);
        if (explain) {
            extras.add(Question.Extra.EXPLANATION);
        }
        if (all) {
            extras.add(Question.Extra.WINNING_MOVES);
        }
        if (values) {
            extras.add(Question.Extra.VALUES);
        }
        return extras;
    }

    private void checkCombination() {
        if ((csv || excel) && (json || explain)) {
            throw new BadInputException((excel ? "--excel" : "--csv") + " cannot be combined with "
                    + (json ? "--json" : "--explain") + "; choose one");
        }
        if (file != null && !heaps.isEmpty()) {
            throw new BadInputException("give either heaps or --file, not both");
        }
        if (layout != null && !List.of("lines", "counted", "counted-each").contains(layout)) {
            throw new BadInputException("--layout takes lines, counted or counted-each, not " + UserText.quote(layout));
        }
        if (counted && layout != null && !layout.equals("counted")) {
            throw new BadInputException("--counted and --layout " + layout + " are different layouts; choose one");
        }
        if ((counted || layout != null) && file == null) {
            throw new BadInputException((counted ? "--counted" : "--layout")
                    + " describes a file; add --file F, or --file - for standard input");
        }
    }

    private BoardSource sourceOf(TextLines lines) {
        Rules rules = ruleOptions.rules();
        return switch (layout != null ? layout : counted ? "counted" : "lines") {
            case "counted" -> new CountedLayout(lines, rules, true);
            case "counted-each" -> new CountedLayout(lines, rules, false);
            default -> new BoardFile(lines, rules);
        };
    }

    private int answerFile(Invocation invocation, Path path, AnswerWriter writer, Consumer<BoardSource.Found> answer)
            throws IOException {
        int status = 0;
        try (TextLines lines = invocation.boardLines(path, writer::flush)) {
            BoardSource source = sourceOf(lines);
            for (BoardSource.Entry entry = source.next(); entry != null; entry = source.next()) {
                if (entry instanceof BoardSource.Found found) {
                    answer.accept(found);
                } else if (entry instanceof BoardSource.Bad bad) {
                    writer.write(bad);
                    writer.flush();
                    invocation.printer().warn("line " + bad.line() + ": " + bad.cause());
                    status = Main.BAD_INPUT;
                }
            }
            source.doubts().forEach(doubt -> invocation.printer().warn("note: " + doubt));
        }
        return status;
    }
}
