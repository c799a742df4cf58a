package org.nimscope.tutor;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.listed;
import static org.nimscope.words.Words.say;

import java.util.List;
import java.util.stream.Stream;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Verdict;

/** Help in steps: whether there is a win, then where, then the move. */
public final class Hints {
    private Hints() {}

    public static List<String> of(Ruleset rules, Board board, Verdict verdict) {
        if (verdict.move().isEmpty()) {
            return List.of(say("The game is over."));
        }
        Move move = verdict.move().get();
        List<String> names = namesIn(move);
        return switch (verdict.outcome()) {
            case WIN ->
                Stream.concat(Stream.of(say("There is a winning move.")), towards(rules, board, move).stream())
                        .toList();
            case LOSS ->
                List.of(
                        say("There is no winning move: against best play this board is lost."),
                        say("Play small and hope for a slip: take {move}.", move));
            case UNKNOWN ->
                List.of(
                        say("Nothing proves who wins here, so any hint is a guess."),
                        counted(
                                names.size(),
                                "A guess: look at heap {names}.",
                                "A guess: look at heaps {names}.",
                                listed(names)),
                        say("A guess: take {move}.", move));
        };
    }

    /** Returns where a winning move is, and then the move. */
    public static List<String> towards(Ruleset rules, Board board, Move move) {
        List<String> names = namesIn(move);
        return List.of(
                counted(names.size(), "Look at heap {names}.", "Look at heaps {names}.", listed(names)),
                Phrases.instruction(rules, board, move));
    }

    private static List<String> namesIn(Move move) {
        return move.heaps().stream().map(Board::nameOf).toList();
    }
}
