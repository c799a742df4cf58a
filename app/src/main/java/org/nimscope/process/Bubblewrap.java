package org.nimscope.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.nimscope.rules.BadInputException;

/**
 * The fence, which bubblewrap puts up afresh for each run. A program sees the system's programs and libraries, its own
 * interpreter and a copy of its own files. It has no network, and all that it starts dies with it.
 *
 * <p>Bubblewrap dies with the <em>thread</em> that started it, so that thread must outlive the program.
 */
public final class Bubblewrap implements Fence {
    /** Threads count too, and Java starts about 15. */
    private static final int MOST_PROCESSES = 64;

    /** For each folder that can be written, and for each file. */
    private static final long MOST_DISK_BYTES = 100L << 20;

    /** Stops one huge request. It is above the limit that is watched, because a program reserves more than it uses. */
    private static final long MOST_RESERVED_BYTES = (2L * Excess.MOST_MEGABYTES) << 20;

    private static final int MOST_OPEN_FILES = 256;

    /** The user and the group that own nothing. */
    private static final String NOBODY = "65534";

    /** Where root shows {@link #NOBODY} the folders that only root can reach. */
    private static final String HANDED_OVER = "/tmp";

    private static final String HANDED_IN = "/handed-in";
    private static final String WORK = "/submission";

    /**
     * The first thing run inside. The blank line shows that the fence is up. The score makes this the program that the
     * system kills if memory runs out.
     */
    private static final String OPENING = """
            echo; echo 1000 2>/dev/null >/proc/self/oom_score_adj
            [ ! -d /handed-in ] || cp -R /handed-in/. . || exit
            cd "./$1" && shift && exec "$@"
            """;

    private static final String WAYS_OUT =
            "On macOS use a Linux container, and on Windows WSL. Or add --unfenced, which gives the programs all your rights";

    private final Path bwrap;
    private final List<Path> system = Installation.system();
    private final List<Path> shown;
    private final List<Path> ownParts;
    private final SearchPath path;
    private final boolean isRoot;
    private final Consumer<String> warn;

    private Bubblewrap(Path bwrap, List<Path> programs, List<Path> shared, Consumer<String> warn) throws IOException {
        this.bwrap = bwrap;
        this.warn = warn;
        List<Path> parts = new ArrayList<>(shared);
        for (Path program : programs) {
            parts.addAll(Installation.of(program));
        }
        shown = Installation.beyondSystem(parts);
        ownParts = Installation.beyondSystem(Installation.of(bwrap));
        path = new SearchPath("/usr/local/bin:/usr/bin:/bin").after(programs);
        isRoot = Files.getAttribute(Path.of("/proc/self"), "unix:uid").equals(0);
    }

    /**
     * Returns a fence that has been seen to work, or refuses with the way to get one.
     *
     * @param programs the interpreters and compilers, wherever they are installed
     * @param shared other files and folders that programs may read
     */
    public static Bubblewrap of(
            SearchPath path, List<Path> programs, List<Path> shared, Scratch scratch, Consumer<String> warn)
            throws IOException, InterruptedException {
        Path bwrap = path.find("bwrap")
                .orElseThrow(() -> new BadInputException(
                        "programs are run inside a fence, which needs bubblewrap: sudo apt install bubblewrap. "
                                + WAYS_OUT));
        Bubblewrap fence = new Bubblewrap(bwrap, programs, shared, warn);
        Path empty = scratch.newFolder();
        fence.refuseToShow(empty);
        fence.run(
                new Job(Scratch.openToAll(empty), Path.of(""), List.of("true"), false),
                "",
                Duration.ofSeconds(30),
                () -> false);
        return fence;
    }

    /** Refuses to go on if programs could read a place that they must not. */
    public void refuseToShow(Path secret) throws IOException {
        for (Path open : Stream.concat(system.stream(), shown.stream()).toList()) {
            if (secret.toRealPath().startsWith(open.toRealPath())) {
                throw new BadInputException(secret + " is within " + open
                        + ", which every program may read; move it, or share a smaller folder");
            }
        }
    }

    @Override
    public Ending run(Job job, String input, Duration time, BooleanSupplier stopped)
            throws IOException, InterruptedException {
        Ending ending = Fence.super.run(job, input, time, stopped);
        if (ending.output().isEmpty() && ending.excess().isEmpty()) {
            throw new BadInputException("the fence cannot be put up (" + ending.lastError()
                    + "); it needs bubblewrap 0.8 or later and user namespaces, and in Docker --privileged. "
                    + WAYS_OUT);
        }
        return ending;
    }

    @Override
    public ChildProcess start(Job job) throws IOException {
        List<String> command = isRoot ? asNobody(job) : new ArrayList<>();
        add(
                command,
                source(bwrap),
                "--unshare-all",
                "--unshare-user",
                "--disable-userns",
                "--die-with-parent",
                "--new-session");
        system.forEach(part -> add(command, "--ro-bind", part, part));
        add(command, "--proc", "/proc", "--dev", "/dev");
        add(command, "--size", MOST_DISK_BYTES, "--tmpfs", "/dev/shm", "--size", MOST_DISK_BYTES, "--tmpfs", "/tmp");
        if (job.keepsChanges()) {
            add(command, "--bind", source(job.files()), WORK);
        } else {
            add(command, "--size", MOST_DISK_BYTES, "--tmpfs", WORK, "--ro-bind", source(job.files()), HANDED_IN);
        }
        shown.forEach(part -> add(command, "--ro-bind", source(part), part));
        add(command, "--remount-ro", "/dev", "--remount-ro", "/", "--chdir", WORK, "--");
        add(
                command,
                "prlimit",
                "--nproc=" + MOST_PROCESSES,
                "--data=" + MOST_RESERVED_BYTES,
                "--fsize=" + MOST_DISK_BYTES,
                "--nofile=" + MOST_OPEN_FILES,
                "--core=0",
                "--");
        add(command, "sh", "-c", OPENING, "sh", job.folder());
        command.addAll(job.command());

        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().clear();
        builder.environment().putAll(ENVIRONMENT);
        builder.environment().putAll(Map.of("PATH", path.folders(), "HOME", "/tmp"));
        return ChildProcess.startContained(builder, warn);
    }

    /**
     * Linux puts no limit on root's processes, even inside a fence. So root first becomes nobody, who then puts up the same
     * fence as any user. This outer bubblewrap only lets nobody reach what the fence shows, which may be under /root.
     */
    private List<String> asNobody(Job job) {
        List<String> command = new ArrayList<>();
        // Many programs open their pipes again by these names, which only the owner may do.
        add(command, "/bin/sh", "-c", "chmod a+rw /dev/stdin /dev/stdout /dev/stderr && exec \"$@\"", "sh");
        add(command, bwrap, "--unshare-pid", "--die-with-parent", "--dev-bind", "/", "/", "--tmpfs", HANDED_OVER);
        // Left to itself, bubblewrap would make the folders on the way private.
        for (Path part : Stream.of(shown, ownParts, List.of(job.files()))
                .flatMap(List::stream)
                .toList()) {
            add(command, "--dir", HANDED_OVER + part.getParent(), "--bind", part, HANDED_OVER + part);
        }
        add(command, "--chdir", "/");
        add(command, "--cap-drop", "ALL", "--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID", "--");
        add(command, "setpriv", "--reuid", NOBODY, "--regid", NOBODY, "--clear-groups", "--inh-caps", "-all", "--");
        return command;
    }

    /** Returns where the user who puts up the fence finds a path. */
    private String source(Path part) {
        return isRoot && system.stream().noneMatch(part::startsWith) ? HANDED_OVER + part : part.toString();
    }

    private static void add(List<String> command, Object... words) {
        Stream.of(words).map(String::valueOf).forEach(command::add);
    }
}
