package org.nimscope.referee;

import java.io.IOException;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.MoveNotation;
import org.nimscope.notation.RuleFields;
import org.nimscope.play.Game;
import org.nimscope.process.ChildProcess;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.words.UserText;

/** A program as a player. It gets a line of JSON each turn and answers with a line. After a forfeit it starts afresh. */
public final class Program implements Contestant {
    /** Time to save what it has learnt, once its input ends and again once it is asked to end. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    /** A program that forfeits may do so in every game, and the waits would add up. */
    private static final Duration GRACE_AFTER_FORFEIT = Duration.ofMillis(200);

    private final String name;
    private final Starter starter;
    private final Limits limits;
    private @Nullable Conversation conversation;

    /** The first answer after a start may take {@code startTime}, if that is more than {@code moveTime}. */
    public record Limits(Duration moveTime, Duration startTime, BooleanSupplier stopped) {}

    public interface Starter {
        ChildProcess start() throws IOException;
    }

    public Program(String name, Starter starter, Limits limits) {
        this.name = name;
        this.starter = starter;
        this.limits = limits;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Move move(Game game, long seed) throws Forfeit, InterruptedException {
        Conversation running = running();
        try {
            JsonObject board = Json.object().put("heaps", game.board().heaps());
            return legalMove(
                    running.ask(RuleFields.write(board, RuleFields.startingAt(game.ruleset(), game.board()))
                            .toString()),
                    game);
        } catch (Forfeit lost) {
            end(GRACE_AFTER_FORFEIT);
            throw lost.withErrors(running.lastWords());
        }
    }

    private Conversation running() throws Forfeit {
        try {
            if (conversation == null) {
                conversation = new Conversation(starter.start(), limits);
            }
            return conversation;
        } catch (IOException failure) {
            throw Forfeit.notStarted(String.valueOf(failure.getMessage()));
        }
    }

    private static Move legalMove(String answer, Game game) throws Forfeit {
        try {
            Move move = MoveNotation.parseEither(answer, game.ruleset(), game.board());
            game.play(move);
            return move;
        } catch (BadInputException illegal) {
            throw new Forfeit(
                    Forfeit.Kind.ILLEGAL, "it answered " + UserText.quote(answer) + ": " + illegal.getMessage());
        }
    }

    @Override
    public void stop() {
        end(GRACE);
    }

    private void end(Duration grace) {
        if (conversation != null) {
            conversation.end(grace);
            conversation = null;
        }
    }
}
