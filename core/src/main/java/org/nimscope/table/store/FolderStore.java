package org.nimscope.table.store;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.disk.AtomicFile;
import org.nimscope.disk.ByteSize;
import org.nimscope.rules.Rules;
import org.nimscope.table.Spill;
import org.nimscope.table.TableStore;
import org.nimscope.table.VerdictTable;

/** A folder of table files. A file's name starts with its rules, so a lookup opens only those that could serve. */
public final class FolderStore implements TableStore {
    private static final String SUFFIX = ".nimtable";
    private static final int LONGEST_LIMITS = 100;
    /** A server may be asked about any number of rules. */
    private static final int RULES_REMEMBERED = 1_000;

    private final Path folder;
    private final Consumer<String> warnings;
    private final Map<Rules, List<TableFile>> opened = new ConcurrentHashMap<>();

    public FolderStore(Path folder, Consumer<String> warnings) {
        this.folder = folder;
        this.warnings = warnings;
    }

    @Override
    public List<VerdictTable> tablesFor(Rules rules) {
        if (opened.size() > RULES_REMEMBERED) {
            opened.clear();
        }
        return List.copyOf(opened.computeIfAbsent(
                rules,
                key -> open(prefix(key), false).stream()
                        .filter(table -> table.rules().equals(key))
                        .toList()));
    }

    @Override
    public void reject(Damaged damage) {
        warn(damage);
        opened.replaceAll((rules, tables) -> tables.stream()
                .filter(table -> !table.path().toString().equals(damage.file()))
                .toList());
    }

    @Override
    public Spill newSpill() {
        return new SpillFile(folder, warnings);
    }

    /** Checks every page of every table; returns the sound tables, and warns of the others. */
    public List<TableFile> checkAll() {
        return open("", true);
    }

    private List<TableFile> open(String prefix, boolean checkWhole) {
        List<TableFile> tables = new ArrayList<>();
        try {
            for (Path file : files(prefix)) {
                try {
                    tables.add(TableFile.open(file, checkWhole));
                } catch (Damaged damage) {
                    warn(damage);
                } catch (IOException unreadable) {
                    warn(new Damaged(file.toString(), "it cannot be read"));
                }
            }
        } catch (IOException unreadable) {
            warnings.accept("cannot read the stored tables in " + folder + "; going on without them");
        }
        return tables;
    }

    private void warn(Damaged damage) {
        warnings.accept("ignoring the stored table " + damage.file() + ": " + damage.getMessage()
                + "; save it again, or run 'nimscope table --clear'");
    }

    /** Makes the folder, and fails now if a table with so many boards, and so many lost, would not fit in it. */
    public void checkRoom(double boards, double lost) throws IOException {
        Files.createDirectories(folder);
        AtomicFile.deleteAbandoned(folder);
        if (!Files.isWritable(folder)) {
            throw new AccessDeniedException(folder.toString());
        }
        if (Files.getFileStore(folder).getUsableSpace() < TableFile.bytes(boards, lost)) {
            throw new IOException("the disk has no room for its " + ByteSize.of(TableFile.bytes(boards, lost)));
        }
    }

    public Path save(VerdictTable table) throws IOException {
        checkRoom((double) table.shape().boards(), (double) table.lost());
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
            return files.filter(file -> String.valueOf(file.getFileName()).startsWith(prefix))
                    .filter(file -> file.toString().endsWith(SUFFIX))
                    .sorted()
                    .toList();
        }
    }

    private static String prefix(Rules rules) {
        return "take" + (rules.hasCap() ? rules.maxTake() : "any") + "_heaps" + rules.maxHeaps()
                + (rules.misere() ? "_misere_" : "_normal_");
    }
}
