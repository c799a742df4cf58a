package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.Programs;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class RefereeTest extends CommandTest {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private Run referee(String options, String... players) {
        List<String> args = new ArrayList<>(
                List.of(("referee " + options).replace("~", folder.toString()).split(" ", -1)));
        Stream.of(players).forEach(player -> args.addAll(List.of("--player", player)));
        return Run.of(folder, "", args.toArray(String[]::new));
    }

    private JsonNode players(String options, String... players) {
        return JsonMapper.shared()
                .readTree(referee("--json " + options, players).succeeded().out())
                .get("players");
    }

    private String script(String text) throws IOException {
        return "sh '" + Files.writeString(Files.createTempFile(folder, "my bot", ".sh"), text) + "'";
    }

    @Test
    void theExamplesPlayARoundRobin() {
        JsonNode players = players(
                "--games 4 --move-time 30 --start-time 60 3 4 5 6",
                "python3 ../examples/players/player.py",
                "\"" + JAVA + "\" ../examples/players/Player.java",
                "perfect");
        assertThat(players)
                .extracting(player -> player.get("winsAgainst").toString())
                .containsExactly("[0,4,2]", "[0,0,0]", "[2,4,0]");
        assertThat(players).allMatch(player -> player.get("forfeits").asInt() == 0);
        assertThat(players)
                .extracting(player -> player.get("threwAway").asInt() > 0)
                .containsExactly(false, true, false);
    }

    @Test
    void marksEveryMoveAndShowsTheSmallestSlip() throws IOException {
        String takesOne = script("while read turn; do echo A1; done");
        // On one heap, taking 1 keeps the win only when it is the last piece.
        JsonNode players = players("--games 2 3", takesOne, takesOne);
        assertThat(players.get(0).toString())
                .contains(
                        "\"wins\":1,\"forfeits\":0,\"keptWin\":1,\"threwAway\":2,",
                        "{\"heaps\":[2],\"take\":[1],\"better\":[2]}");
        assertThat(referee("--games 2 3", takesOne, takesOne).out()).contains("on 2 it played A1; A2 wins");
        assertThat(referee("--games 2 --csv 3", takesOne, "perfect").out())
                .endsWith("\"perfect\",\"2\",\"2\",\"0\",\"2\",\"0\",\"0\",\"0\",\"\",\"\",\"0\",\"true\"\n");
    }

    @Test
    void aProgramIsToldEachHeapsGameAndMayAnswerWithWhatItLeaves() throws IOException {
        String splits = script("""
                while read turn; do
                  case $turn in
                    '{"heaps":[4,1],"game":"grundy+take:2","misere":false}') echo '{"leaves": [3,1,1]}' ;;
                    '{"heaps":[3,1,1],"game":"grundy+take:2+grundy","misere":false}') echo 'A=1+2' ;;
                    *) echo "$turn" ;;
                  esac
                done""");
        assertThat(players("--games 2 --game grundy --game take:2 4 1", splits, splits)
                        .get(0)
                        .toString())
                .contains("\"wins\":1,\"forfeits\":0,\"keptWin\":1,\"threwAway\":0,\"alreadyLost\":1");
        assertThat(referee(
                                "--games 1 --game grundy --game take:2 4 1",
                                splits,
                                script("while read turn; do echo B1; done"))
                        .out())
                .contains("on 3 1 1 (grundy+take:2+grundy): it answered 'B1'");
    }

    @Test
    void whatIsNotProvedIsCountedApart() {
        JsonNode player = players(
                        "--games 1 --seed 1 --time-limit 0 --max-take 9 --max-heaps 2 70 80 90 95 99", "easy", "easy")
                .get(0);
        assertThat(player.get("unproved").asInt()).isPositive();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            echo '[9,0]'; sleep 600          => illegal
            echo '[1]'; sleep 600            => illegal
            echo '[-1,0]'; sleep 600         => illegal
            echo hello; sleep 600            => illegal
            sleep 600                        => late
            exit 3                           => crash
            exec >&-; sleep 600              => crash
            kill -9 $$                       => crash
            yes 9 | tr -d '\\n'              => output
            yes ''                           => output
            printf 'A1\\nA1\\n'; sleep 600   => output
            """)
    void aFaultLosesThatGameAndLeavesNoProcess(String fault, String kind) throws IOException {
        Path children = folder.resolve("children");
        String bot = script(
                "read turn; sleep 600 >/dev/null 2>&1 & echo $! >>'" + children + "'; echo last words >&2; " + fault);
        String allowance = kind.equals("late") ? "1" : "30";
        JsonNode player = players("--games 2 --move-time " + allowance + " --start-time 0 7 7", bot, "perfect")
                .get(0);
        assertThat(player.get("forfeits").asInt()).isEqualTo(2);
        assertThat(player.get("faults")).allSatisfy(each -> {
            assertThat(each.get("kind").asString()).isEqualTo(kind);
            assertThat(each.get("stderr").asString()).contains("last words");
        });
        assertThat(Files.readAllLines(children)).hasSize(2).noneMatch(RefereeTest::isRunning);
    }

    @Test
    void anOrphanThatIsStillStartingProcessesLeavesNone() throws IOException {
        Path children = folder.resolve("children");
        String bot = script("read turn; for each in $(seq 100); do sleep 60 & echo $! >>'" + children
                + "'; done >/dev/null 2>&1 & exit 3");
        players("--games 2 7 7", bot, "perfect");
        assertThat(Files.readAllLines(children)).isNotEmpty().noneMatch(RefereeTest::isRunning);
    }

    /** A killed orphan stays listed until it is reaped, but has no command any more. */
    private static boolean isRunning(String pid) {
        return ProcessHandle.of(Long.parseLong(pid))
                .flatMap(process -> process.info().command())
                .isPresent();
    }

    @Test
    void aSlowStartHasItsOwnAllowanceAndEndlessErrorsDoNoHarm() throws IOException {
        String bot = script("sleep 1; head -c 3000000 /dev/zero >&2; read turn; echo all; sleep 600");
        assertThat(players("--games 1 --move-time 0.1 --start-time 60 5", bot, "easy")
                        .get(0)
                        .get("wins")
                        .asInt())
                .isEqualTo(1);
    }

    @Test
    void ctrlCGivesTheResultSoFarAndLeavesNoProcess() throws IOException {
        Path pid = folder.resolve("pid");
        String bot = script("trap '' INT HUP; echo $$ >'" + pid + "'; echo ready >/dev/tty; exec sleep 600");
        try (PseudoTerminal terminal = new PseudoTerminal(
                folder, Map.of(), "referee --csv --start-time 600 --player easy --player \"" + bot + "\"")) {
            terminal.sees("ready");
            assertThat(terminal.type(PseudoTerminal.CTRL_C).sees("status 130")).contains("\"complete\"", "\"false\"");
            assertThat(isRunning(Files.readString(pid).strip())).isFalse();
        }
    }

    @Test
    void startsComeFromTheSeedOrAFileAndSavedGamesCanBeReviewed() throws IOException {
        assertThat(referee("--seed 7", "easy", "medium").out())
                .isEqualTo(referee("--seed 7", "easy", "medium").out());
        Files.writeString(folder.resolve("starts"), "4 4\n1 2 4\n");
        players("--file ~/starts --save ~/games", "perfect", script("exit 1"));
        assertThat(run("review --json ~/games/1-1v2.json ~/games/4-2v1.json")
                        .succeeded()
                        .out()
                        .lines())
                .hasSize(2)
                .allMatch(line -> line.contains("resign") && line.contains("\"forfeit\":\"it ended with status 1"));
        assertThat(run("review ~/games/1-1v2.json").said())
                .contains("Player 1: perfect Player 2: sh '", "Forfeit by Player 2: it ended with status 1");
        assertThat(Files.readString(folder.resolve("games/3-1v2.json"))).contains("[1,2,4]");
        referee("--save ~/games", "easy", "easy").refused("not empty");
    }

    @Test
    void aFileWithTooManyStartsIsRefusedUnlessItsFirstAreAskedFor() throws IOException {
        Files.writeString(folder.resolve("many"), "3 4\n".repeat(500_001));
        referee("--file ~/many", "easy", "easy").refused("has over 500,000 boards; take its first with --games N");
        assertThat(players("--file ~/many --games 3", "easy", "easy").findValuesAsString("games"))
                .containsExactly("3", "3");
        Files.writeString(folder.resolve("empty"), "");
        referee("--file ~/empty", "easy", "easy").refused("has no boards");
    }

    @Test
    void badInputIsRefusedBeforeAnyGame() {
        referee("3 4", "easy").refused("two or more players");
        referee("3 4", "easy", "python3 O'Neil.py").refused("unbalanced quote");
        referee("3 4", "easy", " ").refused("--player is empty");
        referee("--answer takes 3 4", "easy", "easy").refused("add --players FOLDER");
        referee("--misere 3 4", "easy", "1970").refused("plain Nim");
        referee("0 0", "easy", "easy").refused("every heap is empty");
        referee("--games 0", "easy", "easy").refused("--games");
        referee("--move-time -1", "easy", "easy").refused("--move-time");
    }

    @Test
    void aPlayerThatCannotStartForfeitsAndFlattersNobody() {
        JsonNode players = players("--games 2 3 3", "perfet", "./nowhere", "perfect");
        assertThat(players.get(0).toString())
                .contains(
                        "\"wins\":1,\"forfeits\":3,\"keptWin\":0,\"threwAway\":3,",
                        "\"winsByForfeit\":1",
                        "could not be started",
                        "perfet: ");
        assertThat(players.get(2).get("wins").asInt()).isEqualTo(4);
    }

    @Test
    void aCommandMeansWhatItWouldInAShellAndAByteOrderMarkIsNoFault() throws IOException {
        Files.writeString(folder.resolve("O'Neil bot"), "read turn; printf '\\357\\273\\277%s\\r\\n' \"$MOVE\"");
        String command = "MOVE=A$((2+3)) sh " + folder + "/O\"'Neil \"b*";
        assertThat(players("--games 1 5", command, "easy").get(0).toString()).contains("\"wins\":1,\"forfeits\":0");
    }

    @Test
    void aProgramHasItsInputClosedThenIsAskedToEndAndThenIsKilled() throws IOException {
        Path log = folder.resolve("log");
        String bot = script("exec 2>/dev/null 3>'" + log + "'; echo $$ >&3; trap 'echo asked >&3' TERM;"
                + " while read turn; do echo all; done; echo closed >&3; while :; do sleep 0.05; done");
        players("--games 1 --start-time 60 5", bot, "easy");
        List<String> lines = Files.readAllLines(log);
        assertThat(lines).endsWith("closed", "asked").hasSize(3);
        assertThat(isRunning(lines.get(0))).isFalse();
    }

    @Test
    void submissionsEnterFencedAndSpeakEitherWay() throws IOException {
        Programs.requireFence();
        Path in = Files.createDirectory(folder.resolve("in"));
        Path mine = Files.writeString(folder.resolve("results.txt"), "mine");
        Files.writeString(in.resolve("O'Neil.sh"), "echo theirs >" + mine + "; while read turn; do echo A5; done");
        Files.writeString(in.resolve("Zoé.sh"), "read heaps; echo I take; echo $heaps");
        Files.createDirectory(in.resolve("Absent"));
        String options = "--players ~/in --run sh --games 2 --move-time 30 5";
        Run run = referee("--json " + options);
        assertThat(run.err()).contains("add --answer");
        JsonNode talking = run.json().get("players");
        assertThat(talking.findValuesAsString("player")).containsExactly("Absent", "O'Neil", "Zoé");
        assertThat(talking.findValuesAsString("keptWin")).containsExactly("0", "2", "0");
        assertThat(talking.get(0).toString()).contains("It has no files");
        assertThat(mine).hasContent("mine");
        assertThat(players(options + " --answer takes", "perfect").findValuesAsString("keptWin"))
                .containsExactly("0", "3", "3", "3");
    }
}
