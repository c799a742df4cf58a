package org.nimscope.process;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;
import org.nimscope.disk.AtExit;

/** A private temporary folder, which goes when it is closed or nimscope ends. */
public final class Scratch implements AutoCloseable {
    private final Path root;
    private final AtExit atExit;

    public Scratch() throws IOException {
        try {
            root = Files.createTempDirectory("nimscope-").toRealPath();
        } catch (IOException failure) {
            throw new IOException(
                    "cannot make a folder in " + System.getProperty("java.io.tmpdir")
                            + "; make room there, or name another in Java's java.io.tmpdir",
                    failure);
        }
        atExit = new AtExit(() -> delete(root));
    }

    public Path newFolder() throws IOException {
        return Files.createTempDirectory(root, "");
    }

    static void delete(Path folder) {
        try {
            PathUtils.deleteDirectory(folder, StandardDeleteOption.OVERRIDE_READ_ONLY);
        } catch (IOException locked) {
            // It is among the system's temporary files, and no mark depends on it.
        }
    }

    @Override
    public void close() {
        delete(root);
        atExit.cancel();
    }

    /** Lets any user work in a folder, since a fence may run as another. The private folder around it keeps all others out. */
    public static Path openToAll(Path folder) throws IOException {
        try (Stream<Path> all = Files.walk(folder)) {
            all.map(Path::toFile).forEach(file -> {
                file.setReadable(true, false);
                file.setWritable(true, false);
                file.setExecutable(true, false);
            });
        }
        return folder;
    }
}
