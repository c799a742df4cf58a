package org.nimscope.referee;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.jline.reader.Parser;
import org.jline.reader.impl.DefaultParser;
import org.jspecify.annotations.Nullable;
import org.nimscope.json.Json;
import org.nimscope.match.TimeLeft;
import org.nimscope.notation.MoveNotation;
import org.nimscope.notation.RuleFields;
import org.nimscope.play.Game;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.words.UserText;

/** A command as a player. It gets a line of JSON each turn and answers with a line. After a forfeit it starts afresh. */
public final class Program implements Contestant {
    /** How often a wait for a move looks up to see whether the user has stopped the match. */
    private static final long POLL_MILLIS = 50;

    private final String command;
    private final List<String> words;
    private final Limits limits;
    private @Nullable ChildProcess process;
    private boolean hasAnswered;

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
            process = new ChildProcess(words);
            hasAnswered = false;
        }
        return process;
    }

    @Override
    public Move move(Game game, long seed) throws Forfeit {
        String answer =
                ask(RuleFields.write(Json.object().put("heaps", game.board().heaps()), game.rules())
                        .toString());
        try {
            Move move = MoveNotation.parseEither(answer, game.rules(), game.board());
            game.play(move);
            return move;
        } catch (BadInputException illegal) {
            throw forfeit(Forfeit.Kind.ILLEGAL, "it answered " + UserText.quote(answer) + ": " + illegal.getMessage());
        }
    }

    private String ask(String question) throws Forfeit {
        try {
            ChildProcess child = running();
            Duration allowed =
                    hasAnswered ? limits.moveTime : Collections.max(List.of(limits.moveTime, limits.startTime));
            String answer = await(child.ask(question), allowed);
            hasAnswered = true;
            return answer;
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof ChildProcess.TooMuchOutput flood) {
                throw forfeit(Forfeit.Kind.OUTPUT, String.valueOf(flood.getMessage()));
            }
            throw forfeit(Forfeit.Kind.CRASH, requireNonNull(process).ending());
        } catch (IOException gone) {
            throw forfeit(Forfeit.Kind.CRASH, "it could not be started again");
        }
    }

    private String await(Future<String> answer, Duration allowed) throws ExecutionException, Forfeit {
        TimeLeft clock = new TimeLeft(allowed);
        do {
            try {
                return answer.get(Math.min(POLL_MILLIS, clock.left().toMillis()), TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                // The loop's condition decides whether to wait on.
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                break;
            }
        } while (!clock.isUp() && !limits.stopped.getAsBoolean());
        throw forfeit(
                Forfeit.Kind.LATE,
                "it gave no answer in " + allowed.toMillis() / 1000.0
                        + " s; does it end its line, and flush its output?");
    }

    private Forfeit forfeit(Forfeit.Kind kind, String reason) {
        ChildProcess failed = process;
        stop();
        return new Forfeit(kind, reason, failed == null ? "" : failed.errors());
    }

    @Override
    public void stop() {
        if (process != null) {
            process.close();
            process = null;
        }
    }
}
