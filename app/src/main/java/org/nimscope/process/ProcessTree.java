package org.nimscope.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.nimscope.match.TimeLeft;

/** A process and all that it has started: what they use, and ending them. */
final class ProcessTree {
    private static final long POLL_NANOS = 5_000_000;
    private static final Pattern OWN_MEMORY = Pattern.compile("Rss(?:Anon|Shmem):\\s*(\\d+) kB");

    private final ProcessHandle root;
    private final Supplier<Stream<ProcessHandle>> orphans;
    private final Set<ProcessHandle> known = new LinkedHashSet<>();

    /** {@code orphans} finds the children of a process that has died, which are no longer anybody's descendants. */
    ProcessTree(ProcessHandle root, Supplier<Stream<ProcessHandle>> orphans) {
        this.root = root;
        this.orphans = orphans;
        known.add(root);
    }

    /** Returns the processes whose environment holds a text. Only Linux can tell. */
    static Stream<ProcessHandle> carrying(String text) {
        return ProcessHandle.allProcesses()
                .filter(each -> about(each, "environ").contains(text));
    }

    synchronized List<ProcessHandle> running() {
        if (root.isAlive()) {
            root.descendants().forEach(known::add);
        }
        orphans.get().forEach(known::add);
        known.removeIf(ProcessTree::isDead);
        return List.copyOf(known);
    }

    /** A dead orphan counts as alive until somebody reaps it. Linux shows it as a zombie with no other thread. */
    private static boolean isDead(ProcessHandle process) {
        if (!process.isAlive()) {
            return true;
        }
        String status = about(process, "status");
        return status.contains("\nState:\tZ") && status.contains("\nThreads:\t1\n");
    }

    /** Returns the limit that all of them together have passed, if any. */
    Optional<Excess> excess(Duration processorTime) {
        Duration used = Duration.ZERO;
        long kilobytes = 0;
        for (ProcessHandle each : running()) {
            used = used.plus(each.info().totalCpuDuration().orElse(Duration.ZERO));
            kilobytes += OWN_MEMORY
                    .matcher(about(each, "status"))
                    .results()
                    .mapToLong(line -> Long.parseLong(line.group(1)))
                    .sum();
        }
        if (kilobytes > Excess.MOST_MEGABYTES * 1024L) {
            return Optional.of(Excess.MEMORY);
        }
        return used.compareTo(processorTime) > 0 ? Optional.of(Excess.TIME) : Optional.empty();
    }

    /** Waits for all to end, then asks them to, then waits as long again. */
    void askToEnd(Duration grace) {
        repeatUntilEnded(each -> {}, grace);
        // Asked to end, the fence would kill what is inside it at once.
        running().stream()
                .filter(each -> !each.info().command().orElse("").endsWith("/bwrap"))
                .forEach(ProcessHandle::destroy);
        repeatUntilEnded(each -> {}, grace);
    }

    /** Returns the survivors. A killed process takes a moment to go, and may just have started another. */
    List<ProcessHandle> kill(Duration patience) {
        return repeatUntilEnded(ProcessHandle::destroyForcibly, patience);
    }

    private List<ProcessHandle> repeatUntilEnded(Consumer<ProcessHandle> action, Duration limit) {
        TimeLeft clock = new TimeLeft(limit);
        List<ProcessHandle> left = running();
        while (!left.isEmpty() && !clock.isUp()) {
            left.forEach(action);
            LockSupport.parkNanos(POLL_NANOS);
            left = running();
        }
        return left;
    }

    private static String about(ProcessHandle process, String topic) {
        try {
            return Files.readString(Path.of("/proc", String.valueOf(process.pid()), topic), ISO_8859_1);
        } catch (IOException goneOrNotOursOrNotLinux) {
            return "";
        }
    }
}
