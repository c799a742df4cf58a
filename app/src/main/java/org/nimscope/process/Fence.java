package org.nimscope.process;

import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.function.BooleanSupplier;

/** Where other people's programs are run. */
public interface Fence {
    /** The whole environment of a program, but for its path and its home. */
    Map<String, String> ENVIRONMENT = Map.ofEntries(
            Map.entry("LANG", "C.UTF-8"),
            Map.entry("PYTHONUTF8", "1"),
            Map.entry("PYTHONUNBUFFERED", "1"),
            // Editors let src/main.py import src.logic.
            Map.entry("PYTHONPATH", ".."),
            // Python's sets would else have another order in each run, and a student another mark.
            Map.entry("PYTHONHASHSEED", "0"),
            // NumPy would else start a thread for each core, and pass the limit on processes.
            Map.entry("OMP_NUM_THREADS", "1"));

    ChildProcess start(Job job) throws IOException;

    /** Runs a job to its end. A failure of the fence itself is refused, so that it never becomes somebody's mark. */
    default Ending run(Job job, String input, Duration time, BooleanSupplier stopped)
            throws IOException, InterruptedException {
        return Ending.of(start(job), input, time, stopped);
    }
}
