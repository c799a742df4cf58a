package org.nimscope.referee;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import de.siegmar.fastcsv.writer.QuoteStrategies;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.nimscope.advice.Review;
import org.nimscope.api.MarkedMove;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.RuleFields;
import org.nimscope.router.Leaves;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/** The result of a tournament, with the players in the order given; as JSON and as CSV. */
public record Standings(Ruleset rules, long seed, int games, boolean complete, List<Scorecard> players) {
    public JsonObject toJson() {
        return RuleFields.write(Json.object(), rules)
                .put("seed", seed)
                .put("games", games)
                .put("complete", complete)
                .putEach("players", players, this::json);
    }

    private static Map<String, Long> counts(Scorecard card) {
        Map<String, Long> counts = new LinkedHashMap<>();
        counts.put("games", (long) card.games);
        counts.put("wins", (long) card.wins());
        counts.put("forfeits", (long) card.forfeits);
        counts.put("keptWin", card.moves(Review.Mark.KEPT_WIN));
        counts.put("threwAway", card.threwAway());
        counts.put("alreadyLost", card.moves(Review.Mark.ALREADY_LOST));
        counts.put("unproved", card.moves(Review.Mark.UNPROVED));
        return counts;
    }

    private JsonObject json(Scorecard card) {
        JsonObject json = Json.object().put("player", card.name);
        counts(card).forEach(json::put);
        return json.put("winsByForfeit", card.winsByForfeit)
                .putNumbers(
                        "winsAgainst", Arrays.stream(card.winsAgainst).boxed().toList())
                .put("smallestSlip", card.smallestSlip.map(this::json))
                .putEach(
                        "faults",
                        card.faults,
                        fault -> json(fault.board(), Json.object().put("game", fault.game()))
                                .put("kind", fault.forfeit().kind.name().toLowerCase(Locale.ROOT))
                                .put("reason", fault.forfeit().getMessage())
                                .put("stderr", fault.forfeit().errors));
    }

    private JsonObject json(MarkedMove slip) {
        JsonObject json = json(slip.board(), Json.object())
                .put("take", slip.move().take())
                .put("better", slip.better().orElseThrow().take());
        Leaves.put(json, "leaves", rules, slip.board(), Optional.of(slip.move()));
        return Leaves.put(json, "betterLeaves", rules, slip.board(), slip.better());
    }

    private JsonObject json(Board board, JsonObject json) {
        json.put("heaps", board.heaps());
        gamesOf(board).ifPresent(games -> json.put("heapGames", games));
        return json;
    }

    /** Returns a board in words, with enough to give it to {@code solve}. */
    String describe(Board board) {
        return board + gamesOf(board).map(games -> " (" + games + ")").orElse("");
    }

    /** Returns each heap's game, once splits have added heaps to a sum of different ones. */
    private Optional<String> gamesOf(Board board) {
        return Optional.of(RuleFields.startingAt(rules, board).id()).filter(games -> !games.equals(rules.id()));
    }

    public String toCsv() {
        StringWriter text = new StringWriter();
        // All in quotes, so that a spreadsheet which splits at semicolons finds no formula inside a cell.
        CsvWriter csv = CsvWriter.builder()
                .lineDelimiter(LineDelimiter.LF)
                .quoteStrategy(QuoteStrategies.ALWAYS)
                .bufferSize(0)
                .build(text);
        csv.writeRecord(row(players.get(0)).keySet());
        players.forEach(card -> csv.writeRecord(row(card).values()));
        return text.toString();
    }

    private Map<String, String> row(Scorecard card) {
        Map<String, String> row = new LinkedHashMap<>();
        row.put("player", UserText.forSpreadsheet(card.name));
        counts(card).forEach((name, count) -> row.put(name, count.toString()));
        row.put(
                "smallestSlip",
                card.smallestSlip.map(slip -> StandingsText.slip(this, slip)).orElse(""));
        row.put(
                "firstFault",
                card.faults.isEmpty()
                        ? ""
                        : UserText.forSpreadsheet(
                                String.valueOf(card.faults.get(0).forfeit().getMessage())));
        row.put("winsByForfeit", String.valueOf(card.winsByForfeit));
        row.put("complete", String.valueOf(complete));
        return row;
    }
}
