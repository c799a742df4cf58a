package org.nimscope.files;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.nimscope.notation.HandIns;
import org.nimscope.rules.BadInputException;

/** Reads what a class handed in. Nothing that one pupil sent may stop the others from being marked. */
public final class HandedInFiles {
    /** Mail services take up to 25 MB of attachments, which grow by a third in a saved mail. */
    private static final int LONGEST_FILE = 40 << 20;

    /** A school's system often gives each pupil, and each day, a folder within the class's. */
    private static final int DEEPEST = 8;

    private HandedInFiles() {}

    /** Reads a file, or all in a folder. Only a path that is not there at all is refused. */
    public static void read(HandIns handIns, Path path) throws IOException {
        if (!Files.exists(path)) {
            throw new BadInputException("cannot read " + path + ": there is no such file or folder; check the name");
        }
        Map<Path, Optional<IOException>> files = new TreeMap<>();
        Files.walkFileTree(path, EnumSet.of(FileVisitOption.FOLLOW_LINKS), DEEPEST, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
                // macOS adds files of its own, and a pipe that nobody named could be waited on for ever.
                String name = String.valueOf(file.getFileName());
                if (file.equals(path) || !(kind.isOther() || name.equals(".DS_Store") || name.startsWith("._"))) {
                    files.put(file, Optional.empty());
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) {
                if (!(failure instanceof FileSystemLoopException)) {
                    files.put(file, Optional.of(failure));
                }
                return FileVisitResult.CONTINUE;
            }
        });
        files.forEach((file, unopened) -> {
            String name = (file.equals(path) ? file : path.relativize(file)).toString();
            unopened.ifPresentOrElse(failure -> passOver(handIns, name, failure), () -> readFile(handIns, name, file));
        });
    }

    private static void readFile(HandIns handIns, String name, Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            read(handIns, name, in);
        } catch (IOException failure) {
            passOver(handIns, name, failure);
        }
    }

    public static void read(HandIns handIns, String name, InputStream in) throws IOException {
        byte[] content = in.readNBytes(LONGEST_FILE + 1);
        if (content.length > LONGEST_FILE) {
            handIns.addUnreadable(name, "it is over 40 MB; give the mails or files inside it, in a folder");
        } else {
            handIns.add(name, content);
        }
    }

    private static void passOver(HandIns handIns, String name, IOException failure) {
        handIns.addUnreadable(name, FileErrors.cause(failure));
    }

    /** Returns the text of the file that an option names, or else the option itself, which is then a link or a code. */
    public static String textOrFile(String option) throws IOException {
        if (!new File(option).isFile()) {
            return option;
        }
        try (InputStream in = TextLines.open(Path.of(option))) {
            return TextLines.whole(in, LONGEST_FILE, "the file is too large to hold set work");
        }
    }
}
