package org.nimscope.grade;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.zip.CRC32;
import org.nimscope.files.FileErrors;
import org.nimscope.files.TextFile;
import org.nimscope.rules.BadInputException;

/**
 * A text file for each student. A page ends with a checksum of itself, so that a later run can replace its own pages
 * and will never replace one that the marker has added to, or a file of her own.
 */
public final class FeedbackFolder {
    private static final String LAST_LINE = "\nMarked by nimscope. Checksum of this page:  ";

    /** Room for the ending within the 255 bytes of a name, at up to four bytes a letter. */
    private static final int LONGEST_NAME = 60;

    /** Far more than a page, which has a few boards and a few lines of errors. */
    private static final int LONGEST_PAGE = 8 << 20;

    private final Path folder;
    private final Map<String, Path> files = new HashMap<>();

    /** Refuses now, and not after the marking, if a page could not be written. */
    public FeedbackFolder(Path folder, List<String> students) {
        this.folder = folder;
        Set<String> taken = new HashSet<>();
        for (String student : students) {
            // Windows refuses these signs, and sees no difference between capitals and small letters.
            String stem =
                    student.replaceAll("[<>:\"/\\\\|?*]", "_").replaceFirst("(?<=^.{" + LONGEST_NAME + "}).+", "");
            String name = stem;
            for (int number = 2; !taken.add(name.toLowerCase(Locale.ROOT)); number++) {
                name = stem + " (" + number + ")";
            }
            files.put(student, folder.resolve(name + ".txt"));
        }
        check();
    }

    private void check() {
        try {
            if (!Files.isWritable(Files.createDirectories(folder))) {
                throw new BadInputException(
                        "cannot write in " + folder + ": permission is denied; choose another place");
            }
            for (Path file : files.values()) {
                if (Files.exists(file) && !isUnchangedPage(file)) {
                    throw new BadInputException(
                            file + " has been edited, or is no page of nimscope's; move it away, or name a new folder");
                }
            }
        } catch (IOException failure) {
            throw new BadInputException("cannot write in " + folder + ": " + FileErrors.cause(failure));
        }
    }

    private static boolean isUnchangedPage(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            String text = new String(in.readNBytes(LONGEST_PAGE), UTF_8);
            return text.equals(signed(text.substring(0, Math.max(0, text.lastIndexOf(LAST_LINE)))));
        }
    }

    private static String signed(String page) {
        CRC32 sum = new CRC32();
        sum.update(page.getBytes(UTF_8));
        return page + LAST_LINE + Long.toHexString(sum.getValue()) + ".\n";
    }

    public void write(List<Grade> grades) {
        // The marker may have edited an old page while the programs ran.
        check();
        grades.forEach(grade ->
                TextFile.write(requireNonNull(files.get(grade.student())), signed(new Feedback(grade).page())));
    }
}
