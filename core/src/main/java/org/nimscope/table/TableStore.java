package org.nimscope.table;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.rules.Rules;

/** A folder of table files. A file's name starts with its rules, so a lookup opens only those that could serve. */
public final class TableStore {
    private static final String SUFFIX = ".nimtable";
    private static final int LONGEST_LIMITS = 100;

    private final Path folder;
    private final Consumer<String> warnings;

    public TableStore(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    public Path folder() {
        return folder;
    }

    /** Returns the sound tables for these rules, and warns of the others. */
    public List<TableFile> open(Rules rules) {
        return open(prefix(rules)).stream()
                .filter(table -> table.rules().equals(rules))
                .toList();
    }

    /** Returns every sound table, and warns of the others. */
    public List<TableFile> openAll() {
        return open("");
    }

    private List<TableFile> open(String prefix) {
        List<TableFile> tables = new ArrayList<>();
        try {
            for (Path file : files(prefix)) {
                try {
                    tables.add(TableFile.open(file));
                } catch (TableFile.Damaged damage) {
                    warn(damage);
                } catch (IOException unreadable) {
                    warn(new TableFile.Damaged(file, "it cannot be read"));
                }
            }
        } catch (IOException unreadable) {
            warnings.accept("cannot read the stored tables in " + folder + "; going on without them");
        }
        return tables;
    }

    public void warn(TableFile.Damaged damage) {
        warnings.accept("ignoring the stored table " + damage.path() + ": " + damage.getMessage()
                + "; save it again, or run 'nimscope table --clear'");
    }

    /** Makes the folder, and fails now if a table of this shape would not fit in it. */
    public void checkRoom(Shape shape) throws IOException {
        Files.createDirectories(folder);
        AtomicFile.deleteAbandoned(folder);
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(folder.toString());
        }
        if (Files.getFileStore(folder).getUsableSpace() < TableFile.bytes(shape)) {
            throw new IOException("the disk has no room for its " + TableFile.bytes(shape) + " bytes");
        }
    }

    public Path save(SweptTable table) throws IOException {
        checkRoom(table.shape());
        long[] limits = table.shape().limits();
        String name = Arrays.stream(limits).mapToObj(Long::toString).collect(Collectors.joining("-"));
        if (name.length() > LONGEST_LIMITS) {
            name = limits.length + "heaps-" + table.shape().boards() + "boards-" + Integer.toHexString(name.hashCode());
        }
        Path path = folder.resolve(prefix(table.rules()) + name + SUFFIX);
        AtomicFile.write(path, file -> TableFile.write(table, file));
        return path;
    }

    /** Deletes every table, sound or not, and returns how many there were. Other files stay. */
    public int clear() throws IOException {
        List<Path> files = files("");
        for (Path file : files) {
            Files.deleteIfExists(file);
        }
        if (Files.isDirectory(folder)) {
            AtomicFile.deleteAbandoned(folder);
        }
        return files.size();
    }

    private List<Path> files(String prefix) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> {
                        String name = String.valueOf(file.getFileName());
                        return name.startsWith(prefix) && name.endsWith(SUFFIX);
                    })
                    .sorted()
                    .toList();
        }
    }

    private static String prefix(Rules rules) {
        return "take" + (rules.hasCap() ? rules.maxTake() : "any") + "_heaps" + rules.maxHeaps()
                + (rules.misere() ? "_misere_" : "_normal_");
    }
}
