package org.nimscope.referee;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jline.reader.Parser;
import org.jline.reader.impl.DefaultParser;
import org.jspecify.annotations.Nullable;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.MoveNotation;
import org.nimscope.notation.RuleFields;
import org.nimscope.play.Game;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.words.UserText;

/** A command as a player. It gets a line of JSON each turn and answers with a line. After a forfeit it starts afresh. */
public final class Program implements Contestant {
    private final String command;
    private final List<String> words;
    private final Limits limits;
    private @Nullable ChildProcess process;

    /** The first answer after a start may take {@code startTime}, if that is more than {@code moveTime}. */
    public record Limits(Duration moveTime, Duration startTime, BooleanSupplier stopped) {}

    public Program(String command, Limits limits) {
        this.command = command;
        this.limits = limits;
        // A backslash escapes nothing, so that Windows paths need no doubling.
        words = new DefaultParser()
                .escapeChars(null)
                .parse(command.strip(), 0, Parser.ParseContext.ACCEPT_LINE)
                .words();
        if (words.isEmpty() || words.get(0).isEmpty()) {
            throw new BadInputException("--player is empty; give a level or a command");
        }
    }

    @Override
    public String name() {
        return command;
    }

    @Override
    public void start() {
        try {
            running();
        } catch (IOException failure) {
            throw new BadInputException("cannot start " + UserText.quote(words.get(0))
                    + "; a player is easy, medium, hard, perfect, 1955, 1970 or a command, such as \"python3 bot.py\"");
        }
    }

    private ChildProcess running() throws IOException {
        if (process == null) {
            process = new ChildProcess(words, limits);
        }
        return process;
    }

    @Override
    public Move move(Game game, long seed) throws Forfeit, InterruptedException {
        ChildProcess child;
        try {
            child = running();
        } catch (IOException gone) {
            throw new Forfeit(Forfeit.Kind.CRASH, "it could not be started again");
        }
        try {
            JsonObject board = Json.object().put("heaps", game.board().heaps());
            return legalMove(
                    child.ask(RuleFields.write(board, RuleFields.startingAt(game.ruleset(), game.board()))
                            .toString()),
                    game);
        } catch (Forfeit lost) {
            stop();
            lost.errors = child.lastWords();
            throw lost;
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
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
