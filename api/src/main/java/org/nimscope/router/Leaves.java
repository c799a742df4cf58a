package org.nimscope.router;

import java.util.Optional;
import org.nimscope.json.JsonObject;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** Outside Nim, the amounts that a move takes do not say all that it does. So the board that it leaves goes beside them. */
public final class Leaves {
    private Leaves() {}

    /** Adds that board, or null for no move. Nim's answers stay as they are. */
    public static JsonObject put(JsonObject json, String name, Ruleset rules, Board board, Optional<Move> move) {
        return rules instanceof Rules
                ? json
                : json.put(name, move.map(each -> rules.apply(board, each).heaps()));
    }
}
