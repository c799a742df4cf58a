package org.nimscope.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.nimscope.formats.MoveNotation;
import org.nimscope.formats.Text;
import org.nimscope.formats.TextFile;
import org.nimscope.formats.Worksheet;
import org.nimscope.match.Match;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Drill;
import org.nimscope.tutor.Judgement;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "drill",
        description = "Practise: find the winning move, or say that there is none.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  nimscope drill",
            "  nimscope drill --misere --count 5 --seed 7",
            "  nimscope drill --worksheet 12 --output sheet.html"
        })
final class DrillCommand implements Task {
    private static final int MOVES_IN_AN_ANSWER = 5;

    @Mixin
    RuleOptions ruleOptions = new RuleOptions();

    @Option(names = "--count", paramLabel = "N", description = "Set N boards (default: 10).")
    int count = 10;

    @Option(names = "--seed", paramLabel = "S", description = "Repeat a set.")
    long seed = Match.newSeed();

    @Option(
            names = "--worksheet",
            paramLabel = "N",
            description = "Write a web page of N boards to print, with the answers on a page of their own.")
    @Nullable
    Integer worksheet;

    @Option(
            names = "--output",
            paramLabel = "FILE",
            description =
                    "Where the worksheet goes (default: standard output if that is redirected, else worksheet-SEED.html).")
    @Nullable
    Path output;

    @Override
    public int run(Session session) {
        if (output != null && worksheet == null) {
            throw new BadInputException("--output is for a worksheet; add --worksheet N");
        }
        Rules rules = ruleOptions.rules();
        Solver solver = session.solver().build();
        List<Drill.Puzzle> puzzles = Drill.set(solver, rules, worksheet == null ? count : worksheet, seed);
        if (worksheet != null) {
            write(
                    session,
                    Worksheet.html(
                            rules,
                            puzzles,
                            seed,
                            board -> solver.winningMoves(rules, board, MOVES_IN_AN_ANSWER, Budget.DEFAULT)));
            return 0;
        }
        session.say(rules + " Type a winning move, such as A1, or none if there is none; quit stops.");
        int right = 0;
        int asked = 0;
        for (Drill.Puzzle puzzle : puzzles) {
            session.println("\nBoard " + (asked + 1) + " of " + puzzles.size());
            new Drawing(session).board(puzzle.board());
            Optional<Judgement> judgement = ask(session, solver, rules, puzzle.board());
            if (judgement.isEmpty()) {
                break;
            }
            asked++;
            boolean correct = judgement.get().result() == Judgement.Result.RIGHT;
            right += correct ? 1 : 0;
            session.say(judgement.get().text() + (correct ? "" : " Here is the answer. " + puzzle.answer()));
        }
        session.say("Score: " + right + " of " + asked + ". To repeat this set, add --seed " + seed + ".");
        return 0;
    }

    private static Optional<Judgement> ask(Session session, Solver solver, Rules rules, Board board) {
        Coach coach = new Coach(session, solver, rules, board);
        while (true) {
            String line = session.ask("Winning move, or none> ");
            if (line == null || Typed.of(line).isQuit()) {
                return Optional.empty();
            }
            if (coach.answers(line)) {
                continue;
            }
            String word = Typed.of(line).word();
            if (List.of("", "?", "help").contains(word)) {
                session.say(Sitting.howToMove(rules, board) + " Type none if no move wins. Also: hint, why, quit.");
                continue;
            }
            try {
                Optional<Move> answer = List.of("none", "no", "lost").contains(word)
                        ? Optional.empty()
                        : Optional.of(MoveNotation.parse(line, board));
                return Optional.of(Judgement.of(solver, rules, board, answer, Budget.DEFAULT));
            } catch (BadInputException wrong) {
                session.say(Style.sentence(wrong));
            }
        }
    }

    private void write(Session session, String page) {
        if (output == null && !session.isInteractive()) {
            session.print(page);
            return;
        }
        Path file = output != null ? output : Path.of("worksheet-" + seed + ".html");
        if (Files.isRegularFile(file) && !session.confirms(Text.printable(file.toString()) + " exists. Replace it?")) {
            throw new BadInputException(file + " was left as it is; name another file with --output");
        }
        TextFile.write(file, page);
        session.say("Wrote " + Text.printable(file.toString()) + ". Open it in a browser to print it.");
    }
}
