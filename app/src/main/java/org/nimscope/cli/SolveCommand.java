package org.nimscope.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.Stack;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Boards;
import org.nimscope.api.Engine;
import org.nimscope.api.Question;
import org.nimscope.api.Solution;
import org.nimscope.batch.AnswerWriter;
import org.nimscope.batch.BoardSource;
import org.nimscope.batch.CsvAnswers;
import org.nimscope.batch.GivenMove;
import org.nimscope.batch.JsonLines;
import org.nimscope.match.Reach;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Solver;
import org.nimscope.terminal.PlainAnswers;
import org.nimscope.terminal.Printer;
import org.nimscope.terminal.TableBar;
import picocli.CommandLine;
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
            "  nimscope solve --game kayles --explain 4 7 9",
            "  nimscope solve --csv --file boards.csv > answers.csv"
        })
final class SolveCommand implements Task {
    private static final int MOST_LISTED_MOVES = 1_000_000;

    @Parameters(paramLabel = "HEAP", description = "Heap sizes: up to 1,000,000 heaps of up to 10^18.")
    List<String> heaps = new ArrayList<>();

    @Mixin
    GameOptions gameOptions = new GameOptions();

    @Option(names = "--explain", description = "Show why, step by step.")
    boolean explain;

    @Option(
            names = "--all",
            paramLabel = "N",
            arity = "0..1",
            preprocessor = OnlyAfterEquals.class,
            description = "Count the winning moves, and list up to " + Question.USUAL_MOST_MOVES
                    + " of them; --all=N lists up to N.")
    @Nullable
    Integer all;

    @Option(names = "--values", description = "Add the remoteness and, in normal play, the Grundy value.")
    boolean values;

    @Option(names = "--file", paramLabel = "F", description = "Read a board a line from F; - is standard input.")
    @Nullable
    Path file;

    @Mixin
    FileOptions fileOptions = new FileOptions();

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
        Ruleset rules = gameOptions.rules();
        Printer printer = invocation.printer();
        Solver solver =
                invocation.solver().threads(threads).memory(Long.MAX_VALUE).build();
        TableBar bar = new TableBar(invocation.surroundings(), rules instanceof Rules ? "Whole table" : "Values");
        Question question =
                new Question(extras(), Objects.requireNonNullElse(all, 1), Seconds.toDuration(timeLimit), bar);
        Boards boards = new Engine(solver).boards();
        if (file == null) {
            new Answerer(boards, question, bar, printer, writer(printer, false))
                    .answer(new BoardSource.Found(1, Heaps.parse(heaps), rules));
            return 0;
        }
        try (BoardSource source = fileOptions.open(invocation, file, rules, printer::flush)) {
            return new Answerer(boards, question, bar, printer, writer(printer, source.namesGames())).answerAll(source);
        }
    }

    private AnswerWriter writer(Printer printer, boolean gamesVary) {
        boolean withLeaves = gamesVary || gameOptions.namesGame();
        if (json) {
            return new JsonLines(printer.output(), withLeaves);
        }
        return csv || excel
                ? new CsvAnswers(printer.output(), excel, withLeaves, gamesVary)
                : new PlainAnswers(printer, file != null);
    }

    private record Answerer(Boards boards, Question question, TableBar bar, Printer printer, AnswerWriter writer) {
        /** Returns the exit status. */
        int answerAll(BoardSource source) throws IOException {
            int status = 0;
            for (BoardSource.Entry entry = source.next(); entry != null; entry = source.next()) {
                if (entry instanceof BoardSource.Found found) {
                    answer(found);
                } else if (entry instanceof BoardSource.Bad bad) {
                    writer.write(bad);
                    printer.flush();
                    printer.warn("line " + bad.line() + ": " + bad.cause());
                    status = Main.BAD_INPUT;
                }
            }
            return status;
        }

        void answer(BoardSource.Found found) throws IOException {
            Board board = found.board();
            if (!question.extras().isEmpty() || !Reach.hasFormulaUpTo(found.rules(), board)) {
                // This one may take a while, and the answers before it should not wait.
                printer.flush();
            }
            Solution solution = boards.solve(found.rules(), board, question);
            GivenMove given = found.move() == null
                    ? null
                    : GivenMove.of(boards, found.rules(), board, found.move(), question.limit());
            bar.close();
            writer.write(solution, found.labels(), given);
        }
    }

    private Set<Question.Extra> extras() {
        Set<Question.Extra> extras = EnumSet.noneOf(Question.Extra.class);
        if (explain) {
            extras.add(Question.Extra.EXPLANATION);
        }
        if (all != null) {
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
        if (all != null && (all < 1 || all > MOST_LISTED_MOVES)) {
            throw new BadInputException("--all=N lists 1 to 1,000,000 moves, not " + all);
        }
        fileOptions.check(file);
    }

    /** In {@code --all 5 6 7} the 5 is a heap, so the limit counts only after an equals sign. */
    static final class OnlyAfterEquals implements CommandLine.IParameterPreprocessor {
        @Override
        public boolean preprocess(
                Stack<String> args,
                CommandLine.Model.CommandSpec command,
                CommandLine.Model.ArgSpec option,
                Map<String, Object> info) {
            if (!"=".equals(info.get("separator"))) {
                args.push(String.valueOf(Question.USUAL_MOST_MOVES));
            }
            return false;
        }
    }
}
