package org.nimscope.submission;

import java.io.IOException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.nimscope.process.ChildProcess;
import org.nimscope.process.Fence;
import org.nimscope.process.Job;
import org.nimscope.rules.Board;

/** What has become of one student's work: a program that can be run, or the reason why there is none. */
public sealed interface StudentProgram {
    String student();

    /** {@code errors} holds the compiler's words, if it has had any. */
    record Unfit(String student, String reason, String errors) implements StudentProgram {}

    /** {@code file} is the one that was chosen to start. */
    record Ready(String student, String file, Fence fence, Job job, boolean callsFunction) implements StudentProgram {
        /** Runs it afresh on one board. A function's file gets the line too, in case it reads that when it is loaded. */
        public Reply ask(Board board, Duration time, BooleanSupplier stopped) throws IOException, InterruptedException {
            Job asked = callsFunction
                    ? job.followedBy(Arrays.stream(board.heaps())
                            .mapToObj(String::valueOf)
                            .toList())
                    : job;
            return Reply.of(board, fence.run(asked, board + "\n", time, stopped), callsFunction);
        }

        /** Starts it for a longer conversation, in which the caller keeps the time. */
        public ChildProcess start() throws IOException {
            return fence.start(job).watched(ChronoUnit.FOREVER.getDuration());
        }
    }
}
