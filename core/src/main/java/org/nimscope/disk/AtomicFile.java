package org.nimscope.disk;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Replaces a file whole or not at all, whether the writer is killed, runs out of disk or has a rival. */
public final class AtomicFile {
    private static final Pattern PARTIAL = Pattern.compile("\\..*\\.(\\d{1,18})-\\d+\\.partial");
    private static final int LONGEST_STEM = 60;

    /** Linux's own limit. Only a loop reaches it. */
    private static final int MOST_LINKS = 40;

    /** On Windows a virus scanner or a search index holds a new file open for a moment, and no rename gets past it. */
    private static final int RENAME_TRIES = 10;

    private static final long NANOS_BETWEEN_TRIES = 50_000_000;

    private AtomicFile() {}

    interface Rename {
        void run() throws IOException;
    }

    /** The content of a file. */
    public interface Content {
        void writeTo(FileChannel file) throws IOException;
    }

    public static void write(Path path, Content content) throws IOException {
        Path target = behindLinks(path);
        if (Files.exists(target) && isReadOnly(target)) {
            throw new FileSystemException(
                    path.toString(), null, "it is read-only; make it writable, or name another file");
        }
        String name = String.valueOf(target.getFileName());
        String stem = name.length() > LONGEST_STEM ? "nimscope" : name;
        // Containers reuse their process numbers, so the name must differ from any that another user's run has left.
        long unique = ThreadLocalRandom.current().nextLong(Long.MAX_VALUE);
        Path partial =
                target.resolveSibling("." + stem + "." + ProcessHandle.current().pid() + "-" + unique + ".partial");
        AtExit onExit = new AtExit(() -> partial.toFile().delete());
        try {
            try (FileChannel file =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                copyAccess(target, partial);
                content.writeTo(file);
                file.force(true);
            }
            patiently(() -> Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE));
        } finally {
            Files.deleteIfExists(partial);
            onExit.cancel();
        }
    }

    static void patiently(Rename rename) throws IOException {
        for (int tries = 1; ; tries++) {
            try {
                rename.run();
                return;
            } catch (FileSystemException perhapsLocked) {
                if (tries == RENAME_TRIES) {
                    throw perhapsLocked;
                }
                LockSupport.parkNanos(NANOS_BETWEEN_TRIES);
            }
        }
    }

    /** A link stays a link, even if the file that it names is yet to be made. */
    private static Path behindLinks(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int links = 0; Files.isSymbolicLink(target); links++) {
            if (links == MOST_LINKS) {
                throw new FileSystemException(path.toString(), null, "its links form a loop; name another file");
            }
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        return target;
    }

    /** Renaming asks only the folder's permission, and root may write anything, so the file's mode is asked here. */
    private static boolean isReadOnly(Path file) throws IOException {
        PosixFileAttributeView posix = Files.getFileAttributeView(file, PosixFileAttributeView.class);
        return !Files.isWritable(file)
                || (posix != null && !posix.readAttributes().permissions().contains(PosixFilePermission.OWNER_WRITE));
    }

    /** Runs while the new file is still empty, so that a private file's content is never public. */
    private static void copyAccess(Path old, Path fresh) throws IOException {
        if (!Files.exists(old)) {
            return;
        }
        AclFileAttributeView list = Files.getFileAttributeView(fresh, AclFileAttributeView.class);
        PosixFileAttributeView posix = Files.getFileAttributeView(fresh, PosixFileAttributeView.class);
        try {
            if (list != null) {
                list.setAcl(Files.getFileAttributeView(old, AclFileAttributeView.class)
                        .getAcl());
            }
            if (posix != null) {
                PosixFileAttributes access = Files.readAttributes(old, PosixFileAttributes.class);
                posix.setPermissions(access.permissions());
                posix.setGroup(access.group());
                posix.setOwner(access.owner());
            }
        } catch (FileSystemException notAllowed) {
            // Only root may give a file away, and a memory stick has no modes. Neither should stop a save.
        }
    }

    /** Deletes what killed writers left in a folder. What cannot be deleted, such as another user's, is in nobody's way. */
    public static void deleteAbandoned(Path folder) {
        for (File file : requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
            Matcher partial = PARTIAL.matcher(file.getName());
            if (partial.matches()
                    && ProcessHandle.of(Long.parseLong(partial.group(1))).isEmpty()) {
                file.delete();
            }
        }
    }
}
