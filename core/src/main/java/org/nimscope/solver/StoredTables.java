package org.nimscope.solver;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.supply.Supply;
import org.nimscope.table.Setback;
import org.nimscope.table.Shape;
import org.nimscope.table.TableStore;
import org.nimscope.table.store.FolderStore;
import org.nimscope.table.store.TableFile;
import org.nimscope.verify.Claim;

/** A folder of table files. {@link Solver.Builder#storedTables} makes a solver that answers from one. */
public final class StoredTables {
    private final FolderStore store;

    /** Names a folder, which need not exist yet, and who hears of damaged files in it. */
    public StoredTables(Path folder, Consumer<String> warnings) {
        store = new FolderStore(folder, warnings);
    }

    /** Fails at once, before any long work, if the folder cannot be written or is unlikely to hold such a table. */
    public void checkRoom(Rules rules, Board limits) throws IOException {
        Optional<Shape> shape = Shape.under(limits.heaps(), Runtime.getRuntime().maxMemory() / 2);
        if (shape.isPresent()) {
            store.checkRoom((double) shape.get().boards(), Supply.expectedLost(rules, shape.get()));
        }
    }

    /** Writes a table whole or not at all, and returns its file. */
    public Path save(LostBoards table) throws IOException {
        try {
            return store.save(table.table);
        } catch (TableStore.Damaged damage) {
            throw TableClaim.unreadable(damage);
        } catch (Setback failed) {
            throw TableClaim.diskFailed();
        }
    }

    /**
     * Opens a table file, in any folder, as something for a {@link org.nimscope.verify.Checker} to check.
     *
     * @throws org.nimscope.rules.BadInputException if it is not a table file, or fails its checksums
     */
    public static Claim claimIn(Path file) throws IOException {
        try {
            return new TableClaim(TableFile.open(file, true));
        } catch (TableStore.Damaged damage) {
            throw TableClaim.unreadable(damage);
        }
    }

    /** Checks every table from end to end, and returns the sound ones in order of their names. */
    public Map<Path, TableCounts> list() {
        Map<Path, TableCounts> tables = new LinkedHashMap<>();
        store.checkAll().forEach(table -> tables.put(table.path(), TableCounts.of(table)));
        return tables;
    }

    /** Deletes every table, sound or not, and returns how many there were. Other files stay. */
    public int clear() throws IOException {
        return store.clear();
    }
}
