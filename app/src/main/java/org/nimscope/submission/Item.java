package org.nimscope.submission;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.nimscope.words.UserText;

/**
 * A file or a folder that was handed in, whether it lies on the disk or in a zip.
 *
 * @param names the folders on the way to it, and then its own name
 * @param content nothing for a folder
 */
record Item(List<String> names, Optional<Content> content) {
    /** What systems and tools leave among people's files. */
    private static final Set<String> CLUTTER =
            Set.of("__MACOSX", "__pycache__", "venv", "site-packages", "Thumbs.db", "desktop.ini");

    /** The encoding of names in a zip from Windows, in western Europe. It agrees with America's on accented letters. */
    private static final String WINDOWS_ZIP_NAMES = "IBM850";

    interface Content {
        InputStream open() throws IOException;
    }

    String name() {
        return names.get(names.size() - 1);
    }

    boolean isFile() {
        return content.isPresent();
    }

    boolean isZip() {
        return isFile() && FileNames.ending(name()).equals("zip");
    }

    /** Returns the name of the file or folder at the top, which it is or lies in. */
    String top() {
        return names.get(0);
    }

    boolean isLooseFile() {
        return isFile() && names.size() == 1;
    }

    /** Returns what is in the one folder that holds everything, or nothing if there is no such folder. */
    static List<Item> insideOnlyFolder(List<Item> items) {
        return items.stream().map(Item::top).distinct().count() == 1
                ? items.stream()
                        .filter(item -> item.names.size() > 1)
                        .map(Item::withoutFirstFolder)
                        .toList()
                : List.of();
    }

    Item withoutFirstFolder() {
        return new Item(names.subList(1, names.size()), content);
    }

    Item within(String folder) {
        return new Item(Stream.concat(Stream.of(folder), names.stream()).toList(), content);
    }

    static Item ofFile(Path file) {
        return new Item(namesOf(String.valueOf(file.getFileName())), Optional.of(() -> Files.newInputStream(file)));
    }

    /** A link is never followed, since it may lead to a classmate's work or the marker's. It counts as an empty folder. */
    static List<Item> inFolder(Path folder, Predicate<Path> leftOut) throws IOException {
        List<Item> items = new ArrayList<>();
        Files.walkFileTree(folder, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path inner, BasicFileAttributes kind) {
                return inner.equals(folder) || add(inner, Optional.empty())
                        ? FileVisitResult.CONTINUE
                        : FileVisitResult.SKIP_SUBTREE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
                add(file, kind.isRegularFile() ? Optional.of(() -> Files.newInputStream(file)) : Optional.empty());
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
                if (file.equals(folder)) {
                    throw failure;
                }
                add(file, Optional.of(() -> {
                    throw failure;
                }));
                return FileVisitResult.CONTINUE;
            }

            private boolean add(Path path, Optional<Content> content) {
                Item item = new Item(namesOf(folder.relativize(path).toString()), content);
                return item.isWork() && !leftOut.test(path) && items.add(item);
            }
        });
        return items;
    }

    /** A zip need not say how its names are encoded. macOS and Linux use UTF-8. */
    static ZipFile openZip(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile());
        } catch (ZipException perhapsFromWindows) {
            return new ZipFile(file.toFile(), Charset.forName(WINDOWS_ZIP_NAMES));
        }
    }

    static List<Item> inZip(ZipFile zip) throws ZipException {
        try {
            return zip.stream()
                    .map(entry -> new Item(
                            namesOf(entry.getName()),
                            entry.getName().matches("(?s).*[/\\\\]")
                                    ? Optional.empty()
                                    : Optional.of(() -> zip.getInputStream(entry))))
                    .filter(Item::isWork)
                    .toList();
        } catch (IllegalArgumentException badText) {
            throw new ZipException(badText.getMessage());
        }
    }

    /** macOS stores an accent apart from its letter, and old zips from Windows have backslashes. */
    private static List<String> namesOf(String path) {
        return Stream.of(Normalizer.normalize(path, Normalizer.Form.NFC).split("[/\\\\]", -1))
                .filter(name -> !name.isEmpty() && !name.equals("."))
                .map(UserText::printable)
                .toList();
    }

    /** Leaving out hidden names also leaves out "..", by which an entry of a zip would land outside its folder. */
    private boolean isWork() {
        return !names.isEmpty() && names.stream().noneMatch(name -> name.startsWith(".") || CLUTTER.contains(name));
    }
}
