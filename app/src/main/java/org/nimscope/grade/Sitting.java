package org.nimscope.grade;

import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.nimscope.submission.Reply;
import org.nimscope.submission.StudentProgram;

/**
 * One program's answers to an exam, and when to give it up. A program that passes a limit only on large heaps, or only on lost
 * boards, must keep its other marks. So each kind is given up alone, and the whole only if it fails on the easiest boards of all.
 */
final class Sitting {
    private static final int EXCESSES_AT_THE_START = 3;
    private static final int EXCESSES_IN_A_KIND = 2;

    private final StudentProgram.Ready program;
    private final Exam exam;
    private final BooleanSupplier stopped;
    private final Map<SetBoard, Reply> replies = new ConcurrentHashMap<>();

    Sitting(StudentProgram.Ready program, Exam exam, BooleanSupplier stopped) {
        this.program = program;
        this.exam = exam;
        this.stopped = stopped;
    }

    /** Asks the boards of one kind, smallest first. Other threads may ask other kinds meanwhile. */
    void answer(BoardKind kind) throws IOException, InterruptedException {
        if (!everEnds()) {
            return;
        }
        int excesses = 0;
        for (SetBoard set : exam.boardsOf(kind)) {
            if (excesses < EXCESSES_IN_A_KIND && reply(set).excess().isPresent()) {
                excesses++;
            }
        }
    }

    private synchronized boolean everEnds() throws IOException, InterruptedException {
        Stream<SetBoard> firstOfEachKind =
                exam.kinds().stream().map(kind -> exam.boardsOf(kind).get(0));
        for (SetBoard set : firstOfEachKind.limit(EXCESSES_AT_THE_START).toList()) {
            if (reply(set).excess().isEmpty()) {
                return true;
            }
        }
        // With so few kinds, giving each up alone is quick enough.
        return exam.kinds().size() < EXCESSES_AT_THE_START;
    }

    private Reply reply(SetBoard set) throws IOException, InterruptedException {
        Reply reply = replies.get(set);
        if (reply == null) {
            reply = program.ask(set.board(), exam.time(), stopped);
            replies.put(set, reply);
        }
        return reply;
    }

    /** Returns nothing for a board that was given up. */
    Optional<Reply> replyTo(SetBoard set) {
        return Optional.ofNullable(replies.get(set));
    }
}
