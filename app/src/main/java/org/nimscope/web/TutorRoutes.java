package org.nimscope.web;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.formats.Answer;
import org.nimscope.formats.Fields;
import org.nimscope.formats.Json;
import org.nimscope.match.Match;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Verdict;
import org.nimscope.tutor.Columns;
import org.nimscope.tutor.Drill;
import org.nimscope.tutor.Explanation;
import org.nimscope.tutor.Hints;
import org.nimscope.tutor.Judgement;
import org.nimscope.tutor.LossMap;

/** Questions about a board that is not tied to a game. */
record TutorRoutes(Desk desk) {
    private static final int MOST_HEAPS = 10_000;
    private static final int MOST_PUZZLES = 20;
    private static final Duration SOLVING_TIME = Duration.ofSeconds(5);
    private static final Duration MAP_TIME = Duration.ofSeconds(3);
    private static final Duration TUTOR_TIME = Duration.ofSeconds(1);

    Object solve(Fields request) {
        Board board = board(request, "explain");
        if (board.size() > MOST_HEAPS) {
            throw new BadInputException("a request holds at most 10,000 heaps; use the solve command for more");
        }
        Rules rules = request.rules();
        boolean explain = request.flag("explain");
        Verdict verdict =
                desk.on(rules, board, SOLVING_TIME, budget -> desk.solver().solve(rules, board, budget));
        return new Answer(
                rules,
                board,
                verdict,
                Map.of(),
                null,
                explain ? Explanation.of(desk.solver(), rules, board, verdict) : null);
    }

    Object tutor(Fields request) {
        Board board = playable(board(request));
        Rules rules = request.rules();
        Verdict verdict =
                desk.on(rules, board, TUTOR_TIME, budget -> desk.solver().solve(rules, board, budget));
        return Json.object(
                "outcome", Answer.nameOf(verdict.outcome()),
                "provedBy",
                        verdict instanceof Verdict.Proved proved
                                ? proved.proof().phrase()
                                : null,
                "hints", Hints.of(verdict),
                "explanation",
                        Explanation.of(desk.solver(), rules, board, verdict).steps());
    }

    /** The binary table as it would be after a take, which need not be a whole move yet. */
    static Object preview(Fields request) {
        Board board = playable(board(request, "take"));
        Rules rules = request.rules();
        Move move = Move.of(request.wholes("take"));
        Optional<String> objection = rules.objection(board, move);
        return Json.object(
                "objection",
                objection.orElse(null),
                "columns",
                Columns.of(rules, objection.isPresent() ? board : rules.apply(board, move), board));
    }

    Object judge(Fields request) {
        Board board = playable(board(request, "take"));
        Rules rules = request.rules();
        Optional<Move> answer = request.has("take") ? Optional.of(Move.of(request.wholes("take"))) : Optional.empty();
        Judgement judgement = desk.about(
                rules, board, TUTOR_TIME, time -> Judgement.of(desk.solver(), rules, board, answer, Budget.of(time)));
        return Json.object(
                "result",
                judgement.result().name().toLowerCase(Locale.ROOT),
                "text",
                judgement.text(),
                "refutation",
                judgement.refutation().map(Move::take).orElse(null));
    }

    Object drill(Fields request) {
        Rules rules =
                request.only("maxTake", "maxHeaps", "misere", "count", "seed").rules();
        int count = request.has("count") ? request.integer("count") : 10;
        if (count < 1 || count > MOST_PUZZLES) {
            throw new BadInputException("\"count\" must be 1 to " + MOST_PUZZLES);
        }
        long seed = GameRoutes.seed(request);
        List<Drill.Puzzle> puzzles = desk.queued(Duration.ZERO, time -> Drill.set(desk.solver(), rules, count, seed));
        return Json.object(
                "seed", seed,
                "rulesText", rules.toString(),
                "puzzles",
                        puzzles.stream()
                                .map(puzzle -> Json.object(
                                        "position",
                                        GameRoutes.position(rules, puzzle.board()),
                                        "answer",
                                        puzzle.answer()))
                                .toList());
    }

    Object map(Fields request) {
        Board board = playable(board(request, "across", "up", "side"));
        Rules rules = request.rules();
        int across = request.integer("across");
        int up = request.integer("up");
        int side = request.integer("side");
        Board corner = LossMap.corner(board, across, up, side);
        LossMap map = desk.about(
                rules,
                corner,
                MAP_TIME,
                time -> LossMap.of(desk.solver(), rules, board, across, up, side, Budget.of(time)));
        List<String> rows = map.rows().stream()
                .map(row -> row.stream().map(TutorRoutes::letter).collect(Collectors.joining()))
                .toList();
        List<long[]> nimSums = map.rows().stream()
                .map(row -> row.stream()
                        .flatMapToLong(cell -> cell.nimSum().stream())
                        .toArray())
                .toList();
        return Json.object(
                "rulesText", rules.toString(), "rows", rows, "nimSums", nimSums.get(0).length == 0 ? null : nimSums);
    }

    private static String letter(LossMap.Cell cell) {
        String letter = Answer.nameOf(cell.outcome()).substring(0, 1);
        return cell.residueRuleWrong() ? letter.toUpperCase(Locale.ROOT) : letter;
    }

    private static Board board(Fields request, String... otherFields) {
        request.only(Stream.concat(Stream.of("heaps", "maxTake", "maxHeaps", "misere"), Stream.of(otherFields))
                .toArray(String[]::new));
        return Board.of(request.wholes("heaps"));
    }

    private static Board playable(Board board) {
        Match.checkSize(board);
        return board;
    }
}
