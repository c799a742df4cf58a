package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class VerifyCommandTest extends CommandTest {
    private static final String RULES = " --max-take 3 --max-heaps 2";
    private static final String LIMITS = " 5 5 5 5";

    private Path stored() {
        return Path.of(
                run("table --save --json" + RULES + LIMITS).json().get("file").stringValue());
    }

    @Test
    void aTrueTableAndItsOwnCsvHold() throws IOException {
        assertThat(run("verify " + stored()).succeeded().said()).contains("It holds. Every board was checked: 126.");
        Files.writeString(
                folder.resolve("lost.csv"), run("table --csv" + RULES + LIMITS).out());
        assertThat(run("verify --json --file ~/lost.csv" + RULES + LIMITS)
                        .succeeded()
                        .out())
                .isEqualTo(
                        "{\"holds\":true,\"result\":\"proved\",\"exhaustive\":true,\"boards\":126,\"checkedInOrder\":126,\"sampled\":0}\n");
    }

    @Test
    void aWrongListNamesItsFirstWrongBoardWithTheMove() {
        Run added = run("verify --file - 2 2", "2 2/1 0/0 0/1 1/9 9");
        assertThat(added.status()).isEqualTo(1);
        assertThat(added.said())
                .contains("0 1 is given as lost, but taking 1 from B leaves 0 0, which is given as lost too.");
        assertThat(added.err()).contains("were passed over: 1");
        Run dropped = run("verify --json --file - 2 2", "0 0/2 2");
        assertThat(dropped.status()).isEqualTo(1);
        assertThat(dropped.json().get("board")).hasToString("[1,1]");
        assertThat(dropped.json().get("result").stringValue()).isEqualTo("flaw");
        assertThat(dropped.json().get("holds").booleanValue()).isFalse();
    }

    @Test
    void aCheckThatIsCutShortIsNotSettled() {
        Run words = run("verify --time-limit 0 " + stored());
        assertThat(words.status()).isEqualTo(3);
        assertThat(words.said()).contains("only sampled", "not a proof");
        assertThat(words.err()).contains("not settled", "--time-limit");
        Run fields = run("verify --json --time-limit 0 " + stored());
        assertThat(fields.status()).isEqualTo(3);
        assertThat(fields.out()).startsWith("{\"holds\":false,\"result\":\"sampled\",\"exhaustive\":false,");
    }

    @Test
    void badInputIsRefused() throws IOException {
        run("verify").refused("name one table's file");
        run("verify 5").refused("--file LIST");
        run("verify ~/none.nimtable").refused("no such file");
        run("verify --misere " + stored()).refused("its own rules");
        run("verify --file - 2 2", "0 0/2 x").refused("line 2");
        Path file = stored();
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 90));
        run("verify " + file).refused("cut short");
    }

    @Test
    void aTableSaysWhatItSampled() {
        JsonNode check =
                run("table --verify --json" + RULES + LIMITS).succeeded().json().get("verify");
        assertThat(check.get("holds").booleanValue()).isFalse();
        assertThat(check.get("result").stringValue()).isEqualTo("sampled");
        assertThat(check.get("exhaustive").booleanValue()).isFalse();
        assertThat(check.get("sampled").longValue()).isPositive();
        assertThat(run("table --verify" + RULES + LIMITS).succeeded().said()).contains("sampled", "not a proof");
        assertThat(run("table --verify --csv 1 1").out()).isEqualTo("heap 1,heap 2\n0,0\n1,1\n");
    }

    @Test
    void aCheckpointGoesWithItsTableAndNoOtherFileIsTouched() throws IOException {
        run("table --checkpoint ~/work" + RULES + LIMITS).succeeded();
        assertThat(folder.resolve("work")).doesNotExist();
        Path notes = Files.writeString(folder.resolve("notes.txt"), "my notes");
        stored();
        run("table --checkpoint ~/notes.txt" + RULES + LIMITS).refused("not a nimscope checkpoint");
        assertThat(notes).hasContent("my notes");
        run("table --checkpoint ~/no/such/work 3 4 5").refused("cannot use the checkpoint");
        run("table --checkpoint ~ 3 4 5").refused("a folder");
    }

    @Test
    void aPeriodIsInTheJson() {
        JsonNode period =
                run("solve --json" + RULES + " 1 2 3 5 1000000000000").json().get("period");
        assertThat(period.get("length").longValue()).isEqualTo(4);
        assertThat(period.get("start").longValue()).isPositive();
    }
}
