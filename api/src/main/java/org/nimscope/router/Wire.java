package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Reachability;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Match;
import org.nimscope.match.Reach;
import org.nimscope.notation.MoveNotation;
import org.nimscope.notation.RuleFields;
import org.nimscope.play.Game;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.tutor.Columns;
import org.nimscope.tutor.Explanation;
import org.nimscope.tutor.Judgement;

/** The pieces of JSON that several routes share. */
final class Wire {
    private Wire() {}

    /** Reads the optional move: the amounts that it takes, the heaps that it leaves, or where it cuts a row. */
    static Optional<Move> move(Fields request, Ruleset rules, Board board) {
        if (request.has("leaves") && (request.has("take") || request.has("cut"))) {
            throw new BadInputException(say("give a move as \"take\" or as \"leaves\", not both"));
        }
        if (request.has("leaves")) {
            return Optional.of(MoveNotation.leaving(rules, board, request.wholes("leaves")));
        }
        if (request.has("cut")) {
            return Optional.of(cut(request, board));
        }
        return request.has("take") ? Optional.of(Move.of(request.wholes("take"))) : Optional.empty();
    }

    private static Move cut(Fields request, Board board) {
        long[] cut = request.wholes("cut");
        if (cut.length == 3 && cut[0] >= 0 && cut[0] < board.size()) {
            Move move = Move.inRow(board, (int) cut[0], cut[1], cut[2]);
            if (!request.has("take") || Arrays.equals(move.take(), request.wholes("take"))) {
                return move;
            }
        }
        throw new BadInputException(
                say("\"cut\" must be a heap's index and the pieces left on each side, and must agree with \"take\""));
    }

    /** The same, where there must be a move. */
    static Move requiredMove(Fields request, Ruleset rules, Board board) {
        return move(request, rules, board).orElseGet(() -> Move.of(request.wholes("take")));
    }

    static long seed(Fields request) {
        return request.has("seed") ? request.whole("seed") : Match.newSeed();
    }

    static JsonObject rules(Ruleset rules) {
        // No heap of a game is larger, so a larger cap is no cap; and JavaScript could not hold it exactly.
        return RuleFields.write(
                Json.object(),
                rules instanceof Rules nim && nim.maxTake() > Match.LARGEST_HEAP
                        ? nim.withMaxTake(Rules.NO_CAP)
                        : rules);
    }

    /** The value of {@code thinkAhead}: the board on which a page's worker should spend the player's time, if any. */
    static @Nullable JsonObject thinkAhead(Game game) {
        return !(game.ruleset() instanceof Rules) || Reach.hasFormulaUpTo(game.ruleset(), game.board())
                ? null
                : rules(game.ruleset()).put("heaps", game.board().heaps());
    }

    /** A button that starts a game, with what to send to {@code game/new}. */
    static JsonObject gameOffer(String label, JsonObject request) {
        return Json.object().put("label", label).put("request", request);
    }

    /** The value of {@code unproved}: how many things in an answer a stronger engine might yet prove. */
    static int unproved(boolean lacksProof) {
        return lacksProof ? 1 : 0;
    }

    static int unproved(Judgement judgement) {
        return unproved(judgement.result() == Judgement.Result.UNPROVED);
    }

    /** Reads what a device has kept in a field. It may be absent, or damaged, and is then nothing. */
    static <T> Optional<T> kept(Fields request, String name, Function<String, T> read) {
        return request.optionalText(name).flatMap(text -> readable(text, read));
    }

    static <T> Optional<T> readable(String kept, Function<String, T> read) {
        try {
            return Optional.of(read.apply(kept));
        } catch (BadInputException damaged) {
            return Optional.empty();
        }
    }

    /** Returns who can open links that start with the optional field {@code address}, unless anyone can. */
    static Optional<String> warning(Fields request) {
        return request.optionalText("address").flatMap(Reachability::warning);
    }

    static JsonObject step(Explanation.Step step) {
        Columns columns = step.columns();
        return Json.object().put("text", step.text()).put("columns", columns == null ? null : columns(columns));
    }

    static JsonObject columns(Columns table) {
        return Json.object()
                .putEach("columns", table.columns(), Wire::column)
                .putEach("rows", table.rows(), Wire::row)
                .put("heaps", table.heaps())
                .put("residues", table.residues())
                .put("values", table.kind() == Columns.Kind.VALUES);
    }

    private static JsonObject column(Columns.Column column) {
        return Json.object()
                .put("weight", column.weight())
                .put("sum", column.sum())
                .put("offending", column.offending());
    }

    private static JsonObject row(Columns.Row row) {
        return Json.object()
                .put("name", row.name())
                .put("heap", row.heap())
                .put("value", row.value())
                .putNumbers("bits", row.bits());
    }
}
