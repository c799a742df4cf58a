package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TableCommandTest extends CommandTest {
    private static final String BOARD = " --max-take 3 --max-heaps 2 1 1 1 1 4";

    @Test
    void countsBoardsOnAnyNumberOfThreads() {
        for (int threads : new int[] {1, 3}) {
            assertThat(run("table --json --max-take 3 --max-heaps 2 20 20 20 20 20 20 20 20 --threads " + threads)
                            .succeeded()
                            .out())
                    .startsWith("{\"boards\":3108105,\"lost\":159151,");
        }
    }

    @Test
    void streamsTheLostBoards() {
        assertThat(run("table --csv 3 2 1").succeeded().out())
                .isEqualTo("heap 1,heap 2,heap 3\n0,0,0\n0,1,1\n0,2,2\n1,2,3\n");
    }

    @Test
    void aStoredTableAnswersUntilItIsCleared() {
        assertThat(outcomeWithNoTime().out()).contains("\"unknown\"");
        run("table --save" + BOARD).succeeded();
        assertThat(run("table --list").succeeded().said()).contains("at or below 1 1 1 1 4");
        assertThat(outcomeWithNoTime().succeeded().out()).contains("\"loss\"");
        assertThat(run("table --clear").succeeded().out()).startsWith("Deleted 1 table ");
        assertThat(outcomeWithNoTime().out()).contains("\"unknown\"");
    }

    @Test
    void anAlteredTableIsAWarning() throws IOException {
        Path file =
                Path.of(run("table --save --json" + BOARD).json().get("file").stringValue());
        byte[] bytes = Files.readAllBytes(file);
        bytes[bytes.length - 8] ^= 1;
        Files.write(file, bytes);
        Run run = outcomeWithNoTime();
        assertThat(run.err()).contains("ignoring the stored table");
        assertThat(run.out()).contains("\"unknown\"");
        assertThat(run.status()).isZero();
    }

    private Run outcomeWithNoTime() {
        return run("solve --json --time-limit 0" + BOARD);
    }

    @Test
    void aCheckpointIsNotTheFileThatTheOutputWasSentTo() throws IOException {
        Path output = Files.createFile(folder.resolve("lost.csv"));
        run("table --csv --checkpoint ~/lost.csv 3 4 5").refused("takes this command's output");
        assertThat(output).exists();
    }
}
