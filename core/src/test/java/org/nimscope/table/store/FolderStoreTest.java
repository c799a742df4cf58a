package org.nimscope.table.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.disk.AtomicFile;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.table.Filler;
import org.nimscope.table.VerdictTable;

class FolderStoreTest {
    private static final Rules RULES = new Rules(3, 2, false);
    private static final Rules SPARSE = new Rules(7, 4, true);

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private FolderStore store() {
        return new FolderStore(folder, warnings::add);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "9", "1 1 3000", "18 18 18 18 18 18 18 18"})
    void aSavedTableReadsBackInAtMostAboutABitABoard(String limits) throws IOException {
        VerdictTable table = Filler.PACKED.fill(RULES, Samples.parse(limits), 2);
        Path file = store().save(table);
        assertThat(Files.size(file)).isLessThan(table.shape().boards() / 8 + 160);
        assertThat(Filler.ranks(store().tablesFor(RULES).get(0))).isEqualTo(Filler.ranks(table));
        assertThat(store().tablesFor(RULES.withMisere(true))).isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void theFrozenVersionOneFileOpens() throws IOException {
        TableFile frozen = TableFile.open(Path.of("src/test/resources/version-1.nimtable"), true);
        assertThat(frozen.rules()).isEqualTo(RULES);
        assertThat(Filler.ranks(frozen)).isEqualTo(Filler.ranks(Filler.PACKED.fill(RULES, Board.of(4, 5, 6, 7, 8), 1)));
    }

    @Test
    void theFrozenVersionTwoFileOpens() throws IOException {
        TableFile frozen = TableFile.open(Path.of("src/test/resources/version-2.nimtable"), true);
        assertThat(frozen.header.version()).isEqualTo(2);
        assertThat(frozen.rules()).isEqualTo(SPARSE);
        assertThat(Filler.ranks(frozen)).isEqualTo(Filler.ranks(Filler.PACKED.fill(SPARSE, Samples.even(6, 12), 1)));
    }

    @ParameterizedTest
    @CsvSource({"20, 6, 30", "3, 2, 20"})
    void aSparseTableTakesRoomByItsLostBoards(int maxTake, int maxHeaps, int size) throws IOException {
        VerdictTable table = Filler.SIEVE.fill(new Rules(maxTake, maxHeaps, true), Samples.even(8, size), 2);
        Path file = store().save(table);
        assertThat(Files.size(file)).isLessThan(3 * table.lost() + 160);
        assertThat(Filler.ranks(TableFile.open(file, true))).isEqualTo(Filler.ranks(table));
    }

    @ParameterizedTest
    @ValueSource(strings = {"replaced", "cut", "zeroed", "removed"})
    void aFileThatChangesWhileInUseIsNeverBelieved(String change) throws IOException {
        Board limits = Samples.even(8, 12);
        Path other = new FolderStore(folder.resolve("other"), warnings::add)
                .save(Filler.PACKED.fill(RULES.withMisere(true), limits, 1));
        Path file = store().save(Filler.PACKED.fill(RULES, limits, 1));
        Solver solver = Solver.builder().storedTables(folder, warnings::add).build();
        // This opens the file, but reads no page of it.
        assertThat(solver.lookUp(RULES, Samples.even(9, 13))).isEqualTo(Outcome.UNKNOWN);
        switch (change) {
            case "replaced" -> Files.write(file, Files.readAllBytes(other));
            case "cut" -> Files.write(file, new byte[0]);
            case "zeroed" -> Files.write(file, new byte[(int) Files.size(file)], StandardOpenOption.WRITE);
            default -> Files.delete(file);
        }
        assertThat(solver.solve(RULES, Board.of(1, 1, 1, 1, 4)).outcome()).isEqualTo(Outcome.LOSS);
        assertThat(solver.solve(RULES, Board.of(1, 1, 1, 4)).outcome()).isEqualTo(Outcome.WIN);
        assertThat(warnings).singleElement().asString().contains("ignoring the stored table");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noCutAndNoAlteredByteIsBelieved(boolean sparse) throws IOException {
        Path file = store().save(Filler.PACKED.fill(sparse ? SPARSE : RULES, Board.of(4, 5, 6, 7, 8), 1));
        assertThat(TableFile.open(file, true).header.version()).isEqualTo(sparse ? 2 : 1);
        byte[] sound = Files.readAllBytes(file);
        for (int at = 0; at < sound.length; at++) {
            byte[] altered = sound.clone();
            altered[at] = (byte) (altered[at] ^ 1 << at % 8);
            for (byte[] damaged : List.of(altered, Arrays.copyOf(sound, at))) {
                Files.delete(file);
                Files.write(file, damaged);
                assertThat(store().checkAll()).isEmpty();
            }
        }
        assertThat(warnings).hasSize(2 * sound.length);
    }

    @Test
    void theSolverAnswersFromAFileAndOutlivesItsDamage() throws IOException {
        Path file = store().save(Filler.PACKED.fill(RULES, Board.of(4, 5, 6, 7, 8), 1));
        Board board = Board.of(1, 1, 1, 1, 4);
        assertThat(Solver.builder()
                        .memory(0)
                        .storedTables(folder, warnings::add)
                        .build()
                        .solve(RULES, board)
                        .outcome())
                .isEqualTo(Outcome.LOSS);
        Files.delete(file);
        Files.writeString(file, "not a table");
        assertThat(Solver.builder()
                        .storedTables(folder, warnings::add)
                        .build()
                        .solve(RULES, board)
                        .outcome())
                .isEqualTo(Outcome.LOSS);
        assertThat(warnings).singleElement().asString().contains("cut short");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoDebris() throws IOException {
        Path file = Files.writeString(folder.resolve("kept"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, channel -> {
                    channel.write(ByteBuffer.allocate(10));
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("kept");
    }

    @Test
    void rivalSaversLeaveOneWholeTable() throws IOException {
        VerdictTable table = Filler.PACKED.fill(RULES, Samples.even(8, 14), 1);
        IntStream.range(0, 8).parallel().forEach(saver -> {
            try {
                store().save(table);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(store().checkAll())
                .singleElement()
                .extracting(VerdictTable::lost)
                .isEqualTo(table.lost());
    }

    @Test
    void clearingRemovesTablesAndAbandonedWritesOnly() throws IOException {
        store().save(Filler.PACKED.fill(RULES, Board.of(4, 5), 1));
        Files.writeString(folder.resolve(".x.nimtable.999999999-1.partial"), "half");
        Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThat(store().clear()).isEqualTo(1);
        assertThat(folder.toFile().list()).containsExactly("notes.txt");
    }
}
