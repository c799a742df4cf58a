package org.nimscope.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.nimscope.match.TimeLeft;
import org.nimscope.process.ChildProcess;
import org.nimscope.process.Daemons;
import org.nimscope.process.Excess;
import org.nimscope.process.LastWords;
import org.nimscope.process.Shell;
import org.nimscope.referee.Forfeit.Kind;

/** A running program that is asked a line at a time. */
final class Conversation {
    /** Ten times the longest move that a game can have. */
    private static final int LONGEST_ANSWER = 2_000;

    /** Time for a process that has closed its output to end by itself, so that its status can be told. */
    private static final Duration TIME_TO_EXIT = Duration.ofMillis(500);

    /** .NET and PowerShell may start their output with this. */
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final ChildProcess child;
    private final Program.Limits limits;
    private final ExecutorService talker = Executors.newSingleThreadExecutor(Daemons::of);
    private boolean hasAnswered;

    Conversation(ChildProcess child, Program.Limits limits) {
        this.child = child;
        this.limits = limits;
    }

    /** Writing can block as well as reading, so both are done on a thread that need not be waited for. */
    String ask(String question) throws Forfeit, InterruptedException {
        Duration allowed =
                hasAnswered ? limits.moveTime() : Collections.max(List.of(limits.moveTime(), limits.startTime()));
        TimeLeft clock = new TimeLeft(allowed);
        Future<String> answer = talker.submit(() -> exchange(question));
        do {
            try {
                return answer.get(clock.atMost(ChildProcess.POLL).left().toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException notYet) {
                // The loop's condition decides whether to wait on.
            } catch (ExecutionException failed) {
                throw failed.getCause() instanceof Forfeit flood ? flood : crash();
            }
        } while (!clock.isUp() && !limits.stopped().getAsBoolean());
        throw new Forfeit(
                Kind.LATE,
                "it gave no answer in " + allowed.toMillis() / 1000.0
                        + " s; does it end its line, and flush its output?");
    }

    private String exchange(String question) throws IOException, Forfeit {
        InputStream output = child.output();
        if (hasAnswered
                && !new String(output.readNBytes(Math.min(output.available(), LONGEST_ANSWER)), UTF_8).isBlank()) {
            throw new Forfeit(
                    Kind.OUTPUT, "it printed more than one line a turn; send anything else to standard error");
        }
        child.tell(question + "\n");
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        while (line.size() < LONGEST_ANSWER) {
            int next = output.read();
            line.write(next < 0 ? '\n' : next);
            String answer = next < 0 || next == '\n'
                    ? line.toString(UTF_8).replace(BYTE_ORDER_MARK, "").strip()
                    : "";
            if (!answer.isEmpty()) {
                hasAnswered = true;
                return answer;
            }
            if (next < 0) {
                throw new EOFException();
            }
        }
        throw new Forfeit(Kind.OUTPUT, "it printed " + LONGEST_ANSWER + " bytes with no move ended by a line break");
    }

    private Forfeit crash() throws InterruptedException {
        if (!child.endsWithin(TIME_TO_EXIT)) {
            return new Forfeit(Kind.CRASH, "it closed its input or its output");
        }
        if (child.excess().isPresent()) {
            return new Forfeit(Kind.CRASH, "it used over " + Excess.MOST_MEGABYTES + " MB of memory");
        }
        if (!hasAnswered && Shell.meansNotStarted(child.status())) {
            child.close();
            return Forfeit.notStarted(LastWords.cause(child.lastWords()));
        }
        return new Forfeit(
                Kind.CRASH,
                "it ended with status " + child.status()
                        + " before it answered; it should read turns until its input ends");
    }

    /** Ends the program, with {@code grace} between the steps. */
    void end(Duration grace) {
        child.end(grace);
        talker.shutdownNow();
    }

    /** Returns the end of its standard error, once it has ended. */
    String lastWords() throws InterruptedException {
        return child.lastWords();
    }
}
