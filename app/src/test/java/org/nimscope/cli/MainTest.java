package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest extends CommandTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "play",
                "solve",
                "table",
                "review",
                "referee",
                "grade",
                "drill",
                "focal",
                "whirlwind",
                "serve"
            })
    void helpHasExamplesThatParse(String command) {
        String help = run(command + " --help").succeeded().out();
        List<String> examples = help.substring(help.indexOf("Examples:"))
                .lines()
                .filter(line -> line.startsWith("  nimscope "))
                .toList();
        assertThat(examples).isNotEmpty();
        for (String example : examples) {
            String[] args = example.replaceAll("^  nimscope | >.*", "").split(" ", -1);
            assertThat(Main.commandLine().parseArgs(args).hasSubcommand())
                    .as(example)
                    .isTrue();
        }
    }

    @Test
    void tellsItsVersion() {
        assertThat(run("--version").succeeded().out()).startsWith("nimscope ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            slove 1                            | no command 'slove'
            solve                              | no heaps were given
            solve 5 six                        | 'six' is not a number
            solve 5 -6                         | negative
            solve 1.5                          | fraction
            solve 99999999999999999999         | at most 10^18
            solve 1,000,250                    | thousands
            solve --max-take 0 5               | leave it out for no cap
            solve --max-heaps 0 5              | max heaps must be 1
            solve --max-take many 5            | --max-take takes a whole number
            solve --miser 5                    | did you mean --misere
            solve --time-limit -1 5            | 0 or more
            solve --threads 0 5                | threads must be 1
            solve --csv --json 5               | choose one
            solve --counted 5                  | add --file
            solve --file ~/absent              | no such file
            solve --file ~                     | is a folder
            play 1000                          | at most 999
            play 0 0                           | every heap is empty
            play --preset chess                | the preset must be
            play --level grand                 | the level must be
            play --first nobody                | you or computer
            play --two-players --level easy    | has no computer
            play --opponent 1970 --misere      | plain Nim only
            play --resume ~/absent             | no such file
            table 9999 9999 9999 9999 9999     | of memory
            table --list --clear               | give one of them
            drill --count 0                    | 1 to 500
            serve --port 70000                 | 0 to 65535
            review                             | FILE
            """)
    void badInputGetsOneLine(String command, String cause) {
        Run run = run(command);
        run.refused(cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aTerminalIsNotGivenUsersControlCodes() {
        run("solve \u001bc").refused("'?");
    }

    @Test
    void aClosedPipeEndsQuietly() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (OutputStream closed = Channels.newOutputStream(pipe.sink())) {
            Run.of(folder, InputStream.nullInputStream(), closed, "table", "--csv", "7", "7", "7")
                    .succeeded();
        }
    }

    @Test
    void aFullDiskIsReported() {
        OutputStream failing = new OutputStream() {
            @Override
            public void write(int b) throws IOException {
                throw new IOException("No space left on device");
            }
        };
        Run.of(folder, InputStream.nullInputStream(), failing, "table", "--csv", "7", "7", "7")
                .refused("no space");
    }
}
