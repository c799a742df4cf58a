package org.nimscope.process;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/** The parts of the disk that installed programs need. They are named one by one, since users keep their own files near them. */
final class Installation {
    /** Not all of /usr, because work in a container is often under /usr/src. */
    private static final String SYSTEM_FOLDERS = """
            /bin /sbin /lib /lib64 /usr/bin /usr/sbin /usr/lib /usr/lib64 /usr/libexec /usr/include /usr/share
            /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/include /usr/local/share
            /etc/alternatives /etc/ld.so.cache""";

    /** What a program in some {@code bin} may need beside that. The last two are a JDK's and a Python environment's. */
    private static final List<String> BESIDE_BIN =
            List.of("bin", "lib", "lib64", "libexec", "include", "conf", "pyvenv.cfg");

    private Installation() {}

    static List<Path> system() {
        // Debian and Fedora keep a JDK's settings in /etc.
        File[] javaSettings = new File("/etc").listFiles((folder, name) -> name.startsWith("java"));
        return Stream.concat(
                        Stream.of(SYSTEM_FOLDERS.split("\\s+", -1)).map(Path::of),
                        Stream.ofNullable(javaSettings).flatMap(Stream::of).map(File::toPath))
                .filter(Files::exists)
                .toList();
    }

    /** Returns what a program needs, and the same for each link on the way to it. */
    static List<Path> of(Path program) throws IOException {
        List<Path> parts = new ArrayList<>(around(program.toRealPath()));
        Path step = program;
        parts.addAll(around(step));
        while (Files.isSymbolicLink(step)) {
            step = step.resolveSibling(Files.readSymbolicLink(step));
            parts.addAll(around(step.normalize()));
        }
        return parts.stream().filter(Files::exists).toList();
    }

    /** A program in {@code ~/bin} is shown alone: the folders beside that are the user's own. */
    private static List<Path> around(Path program) {
        Path folder = requireNonNull(program.getParent());
        Path top = folder.getParent();
        boolean isInstallation = top != null
                && folder.endsWith("bin")
                && Stream.of(System.getProperty("user.home"), System.getenv("HOME"))
                        .noneMatch(home -> home != null && Path.of(home).startsWith(top));
        return isInstallation ? BESIDE_BIN.stream().map(folder::resolveSibling).toList() : List.of(program);
    }

    /** Returns the paths that lie within none of the others, and within none of the system's. */
    static List<Path> beyondSystem(Collection<Path> paths) {
        List<Path> system = system();
        return paths.stream()
                .distinct()
                .filter(path -> system.stream().noneMatch(path::startsWith))
                .filter(path -> paths.stream().noneMatch(other -> !other.equals(path) && path.startsWith(other)))
                .toList();
    }
}
