package org.nimscope.submission;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Collator;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.nimscope.files.FileErrors;
import org.nimscope.process.Scratch;
import org.nimscope.rules.BadInputException;

/** Copies each student's files from what was handed in. What one student sent never stops the others. */
public final class Submissions {
    private static final int MOST_MEGABYTES = 50;
    private static final int MOST_FILES = 2_000;

    private final Scratch scratch;
    private final Predicate<String> isSource;

    /** {@code isSource} says whether a file's name is that of a program. */
    public Submissions(Scratch scratch, Predicate<String> isSource) {
        this.scratch = scratch;
        this.isSource = isSource;
    }

    /**
     * Returns a student for each file or folder in a folder or a zip, in the order of their names.
     *
     * @param output a folder of our own, which an earlier run may have left among them
     */
    public List<Submission> ofClass(Path path, Optional<Path> output) throws IOException {
        return read(
                path,
                output,
                items -> Students.sort(Files.isDirectory(path) ? items : Students.withoutClassFolder(items), isSource));
    }

    /** Returns all that is in a folder, a zip or a file as the work of one student. */
    public List<Submission> ofOne(Path path, Optional<Path> output) throws IOException {
        String name = String.valueOf(path.toAbsolutePath().normalize().getFileName());
        return read(path, output, items -> Map.of(Files.isDirectory(path) ? name : FileNames.stem(name), items));
    }

    private List<Submission> read(Path path, Optional<Path> output, Function<List<Item>, Map<String, List<Item>>> sort)
            throws IOException {
        if (!Files.isReadable(path)) {
            throw new BadInputException("cannot read " + path + "; check its name, and that it is yours to read");
        }
        String ending = FileNames.ending(String.valueOf(path.getFileName()));
        if (Files.isDirectory(path)) {
            Path leftOut =
                    output.filter(Files::exists).isPresent() ? output.get().toRealPath() : null;
            return copy(path, sort.apply(Item.inFolder(path.toRealPath(), inner -> inner.equals(leftOut))));
        }
        if (!Files.isRegularFile(path)
                || List.of("7z", "rar", "tar", "gz", "tgz", "xz").contains(ending)) {
            throw new BadInputException(path + " is neither a folder nor a zip; unpack it, and give the folder");
        }
        if (!ending.equals("zip")) {
            return copy(path, sort.apply(List.of(Item.ofFile(path))));
        }
        try (ZipFile zip = Item.openZip(path)) {
            return copy(path, sort.apply(Item.inZip(zip)));
        } catch (ZipException unreadable) {
            throw new BadInputException(
                    path
                            + " is damaged, has a password, or is packed in an unusual way; unpack it yourself, and give the folder");
        }
    }

    private List<Submission> copy(Path path, Map<String, List<Item>> students) throws IOException {
        if (students.isEmpty()) {
            throw new BadInputException(path + " is empty; give the folder or zip that holds the students' programs");
        }
        List<Submission> submissions = new ArrayList<>();
        for (Map.Entry<String, List<Item>> student : students.entrySet()) {
            Path files = scratch.newFolder();
            submissions.add(new Submission(student.getKey(), files, copyOrExplain(student.getValue(), files)));
        }
        submissions.sort(Comparator.comparing(Submission::student, Collator.getInstance(Locale.ROOT))
                .thenComparing(Submission::student));
        return submissions;
    }

    private Optional<String> copyOrExplain(List<Item> items, Path files) throws IOException {
        List<ZipFile> zips = new ArrayList<>();
        try {
            write(
                    items.stream().anyMatch(item -> item.isFile() && isSource.test(item.name()))
                            ? items
                            : unzipped(items, zips),
                    files);
            return Optional.empty();
        } catch (TooLarge large) {
            return Optional.of("It has over " + MOST_MEGABYTES + " MB or " + MOST_FILES + " files.");
        } catch (ZipException unreadable) {
            return Optional.of("Its zip is damaged, has a password, or is packed in an unusual way.");
        } catch (IOException failure) {
            if (Files.getFileStore(files).getUsableSpace() < MOST_MEGABYTES << 20) {
                throw new BadInputException("the disk of " + files.getParent() + " is full; make room there");
            }
            return Optional.of("Its files cannot be read: " + FileErrors.cause(failure) + ".");
        } finally {
            for (ZipFile zip : zips) {
                zip.close();
            }
        }
    }

    private List<Item> unzipped(List<Item> items, List<ZipFile> opened) throws IOException {
        List<Item> all = new ArrayList<>();
        Path folder = scratch.newFolder();
        for (Item zipped : write(items.stream().filter(Item::isZip).toList(), folder)) {
            ZipFile zip = Item.openZip(placeOf(zipped, folder));
            opened.add(zip);
            Item.inZip(zip).forEach(item -> all.add(item.within(FileNames.stem(zipped.name()))));
        }
        items.stream().filter(item -> !item.isZip()).forEach(all::add);
        return all;
    }

    /** Returns the files as written: without the folders around them all, but for {@code src}, which imports may name. */
    private static List<Item> write(List<Item> items, Path folder) throws IOException {
        List<Item> files = items.stream().filter(Item::isFile).toList();
        if (files.size() > MOST_FILES) {
            throw new TooLarge();
        }
        while (!files.isEmpty()
                && Item.insideOnlyFolder(files).size() == files.size()
                && !files.get(0).top().equals("src")) {
            files = Item.insideOnlyFolder(files);
        }
        int room = MOST_MEGABYTES << 20;
        for (Item file : files) {
            try (InputStream in = file.content().orElseThrow().open()) {
                // What is read is counted, because a zip can lie about its sizes.
                byte[] bytes = in.readNBytes(room + 1);
                room -= bytes.length;
                if (room < 0) {
                    throw new TooLarge();
                }
                Path place = placeOf(file, folder);
                Files.createDirectories(place.getParent());
                Files.write(place, bytes);
            }
        }
        return files;
    }

    private static Path placeOf(Item item, Path folder) {
        // On Windows a name such as "C:" would start a path of its own.
        return folder.resolve(String.join("/", item.names()).replace(':', '_'));
    }

    private static final class TooLarge extends IOException {
        private static final long serialVersionUID = 1;
    }
}
