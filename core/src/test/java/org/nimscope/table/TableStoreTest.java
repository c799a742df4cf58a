package org.nimscope.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Samples;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;

class TableStoreTest {
    private static final Rules RULES = new Rules(3, 2, false);

    @TempDir
    Path folder;

    private final List<String> warnings = new ArrayList<>();

    private TableStore store() {
        return new TableStore(folder, warnings::add);
    }

    private static List<Board> lostBoards(Table table) {
        List<Board> boards = new ArrayList<>();
        table.forEachLost(8, board -> boards.add(Board.of(board)));
        return boards;
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "9", "1 1 3000", "18 18 18 18 18 18 18 18"})
    void aSavedTableReadsBackAtAboutABitABoard(String limits) throws IOException {
        SweptTable table = SweepTest.swept(RULES, Samples.parse(limits), 2);
        Path file = store().save(table);
        assertThat(Files.size(file)).isLessThan(table.shape().boards() / 8 + 160);
        assertThat(lostBoards(store().open(RULES).get(0))).isEqualTo(lostBoards(table));
        assertThat(store().open(RULES.withMisere(true))).isEmpty();
        assertThat(warnings).isEmpty();
    }

    @Test
    void theFrozenVersionOneFileOpens() throws IOException {
        TableFile frozen = TableFile.open(Path.of("src/test/resources/version-1.nimtable"));
        assertThat(frozen.rules()).isEqualTo(RULES);
        assertThat(lostBoards(frozen)).isEqualTo(lostBoards(SweepTest.swept(RULES, Board.of(4, 5, 6, 7, 8), 1)));
    }

    @Test
    void noCutAndNoAlteredByteIsBelieved() throws IOException {
        Path file = store().save(SweepTest.swept(RULES, Board.of(4, 5, 6, 7, 8), 1));
        byte[] sound = Files.readAllBytes(file);
        for (int at = 0; at < sound.length; at++) {
            byte[] altered = sound.clone();
            altered[at] = (byte) (altered[at] ^ 1 << at % 8);
            for (byte[] damaged : List.of(altered, Arrays.copyOf(sound, at))) {
                Files.delete(file);
                Files.write(file, damaged);
                assertThat(store().openAll()).isEmpty();
            }
        }
        assertThat(warnings).hasSize(2 * sound.length);
    }

    @Test
    void theSolverAnswersFromAFileAndOutlivesItsDamage() throws IOException {
        Path file = store().save(SweepTest.swept(RULES, Board.of(4, 5, 6, 7, 8), 1));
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
        SweptTable table = SweepTest.swept(RULES, Samples.even(8, 14), 1);
        IntStream.range(0, 8).parallel().forEach(saver -> {
            try {
                store().save(table);
            } catch (IOException failure) {
                throw new UncheckedIOException(failure);
            }
        });
        assertThat(folder.toFile().list()).hasSize(1);
        assertThat(store().openAll()).singleElement().extracting(Table::lost).isEqualTo(table.lost());
    }

    @Test
    void clearingRemovesTablesAndAbandonedWritesOnly() throws IOException {
        store().save(SweepTest.swept(RULES, Board.of(4, 5), 1));
        Files.writeString(folder.resolve(".x.nimtable.999999999-1.partial"), "half");
        Files.writeString(folder.resolve("notes.txt"), "mine");
        assertThat(store().clear()).isEqualTo(1);
        assertThat(folder.toFile().list()).containsExactly("notes.txt");
    }
}
