package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.Programs;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class GradeTest extends GradingTest {
    @Test
    void theManualsExampleGivesWhatItShows() throws IOException {
        Programs.required("python3");
        Run run = run(GRADE + "../examples/handed-in --boards 12 --feedback ~/notes")
                .succeeded();
        assertThat(Files.readString(Path.of("../docs/grading.md")))
                .contains(
                        run.out(),
                        page("Four bits")
                                .replaceFirst(
                                        "(?s)It had.*?\n\n(.*)\nMarked.*", "It had 3 s for each board.\n...\n$1"));
    }

    @Test
    void aProgramThatHangsOnOneKindKeepsItsOtherMarks() throws IOException {
        // A flood stands for a hang, and is given up in the same way without the wait.
        handIn("Lost.sh", SOLVES + "[ $sum != 0 ] || yes; echo $move");
        handIn("Always.sh", "yes");
        assertThat(marks("~/in --run sh --boards 18"))
                .containsExactly(
                        "Always: 0 Too much output: 3. Given up: 15.", "Lost: 15 Too much output: 2. Given up: 1.");
    }

    @Test
    void theCsvOpensInExcelAndAnotherConventionIsNamed() throws IOException {
        handIn("=Zoé; \"Z\".sh", SOLVES + "echo ${move#* } ${move% *}");
        assertThat(run(GRADE + "~/in --run sh --semicolons" + twoBoards())
                        .succeeded()
                        .out())
                .isEqualTo(
                        "\uFEFF\"student\";\"right\";\"boards\";\"note\";\"large heaps (of 1)\";\"lost boards (of 1)\"\r\n"
                                + "\"'=Zoé; \"\"Z\"\"\";\"1\";\"2\";\"It would get 2 with --answer amount,heap --first-heap 0. Illegal moves: 1.\";\"0\";\"1\"\r\n");
    }

    @Test
    void otherGamesAreMarkedByTheirOwnRules() throws IOException {
        handIn("Middle.sh", "echo 2 2");
        handIn("End.sh", "echo 4");
        Files.writeString(folder.resolve("boards"), "5\n");
        assertThat(marks("~/in --run sh --game kayles --answer leaves --file ~/boards"))
                .containsExactly("End: 0 Losing moves: 1.", "Middle: 1");
    }

    @Test
    void onlyProvedBoardsWithAMoveAreSet() throws IOException {
        handIn("Pupil.sh", "echo 0 1 0");
        Files.writeString(folder.resolve("boards"), "0 1 0\n0 0 0\n1000 1001 1002 5 77\n");
        Run run = run(GRADE
                + "~/in --run sh --json --answer takes --max-take 3 --max-heaps 2 --time-limit 0 --file ~/boards");
        assertThat(run.out()).contains("\"boards\":1,\"right\":1");
        assertThat(run.err())
                .contains(
                        "'0 0 0' is not set, because it has no move",
                        "'1000 1001 1002 5 77' is not set, because it could not be proved");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "IBM850"})
    void aZipIsReadAsPeopleMakeIt(String encoding) throws IOException {
        byte[] right = RIGHT.getBytes(UTF_8);
        Map<String, byte[]> entries = new TreeMap<>(Map.of(
                "class/" + (encoding.equals("UTF-8") ? "Zoe\u0301" : "Zoé") + " O'Neil.sh",
                right,
                "class/J. Pupil/report.pdf",
                new byte[1],
                "class\\J. Pupil\\nim.sh",
                right,
                "class/Nested.zip",
                zip(Map.of("homework/main.sh", right, "homework/old.sh", new byte[0]), "UTF-8"),
                "class/Damaged.zip",
                new byte[99],
                "class/Huge.zip",
                zip(Map.of("nim.sh", new byte[51 << 20]), "UTF-8"),
                "class/Nothing/",
                new byte[0],
                "class/../../escaped.sh",
                right,
                "__MACOSX/class/._Nested.zip",
                new byte[1]));
        Files.write(folder.resolve("all.zip"), zip(entries, encoding));
        assertThat(marks("~/all.zip --run sh" + twoBoards()))
                .containsExactly(
                        "Damaged: 0 Its zip is damaged, has a password, or is packed in an unusual way.",
                        "Huge: 0 It has over 50 MB or 2000 files.",
                        "J. Pupil: 2",
                        "Nested: 2",
                        "Nothing: 0 It has no files. Links and hidden files are not read.",
                        "Zoé O'Neil: 2");
    }

    private static byte[] zip(Map<String, byte[]> entries, String encoding) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, Charset.forName(encoding))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                zip.putNextEntry(new ZipEntry(entry.getKey()));
                zip.write(entry.getValue());
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void noProgramIsGuessedAndNoStudentIsLost() throws IOException {
        handIn("Twice.sh", RIGHT);
        handIn("Twice/nim.sh", "exit 1");
        handIn("Report.sh", RIGHT);
        handIn("Report.pdf", "");
        handIn("Essay.pdf", "");
        handIn("Unclear/one.sh", RIGHT);
        handIn("Unclear/two.sh", RIGHT);
        assertThat(marks("~/in --run .sh=sh" + twoBoards()))
                .containsExactly(
                        "Essay: 0 It has no Python, Java, JavaScript, C or C++ file, only Essay.pdf.",
                        "Report: 2",
                        "Twice: 0 Crashes: 2.",
                        "Twice.sh: 2",
                        "Unclear: 0 Any of one.sh, two.sh may be the program. Name the right one main, or remove the others.");
    }

    @Test
    void feedbackIsReplacedUnlessTheMarkerHasAddedToIt() throws IOException {
        handIn("Pupil.sh", "echo 0 1");
        String options = "~/in --run sh --feedback ~/in/notes" + twoBoards();
        Path page = folder.resolve("in/notes/Pupil.txt");
        rows(options);
        assertThat(page)
                .content()
                .contains(
                        "Right on 0 of 2",
                        "On the board 0 2 2:",
                        "heap 0 holds 0",
                        "A right answer is \"1 14\", which leaves 3 6 5.");
        handIn("Pupil.sh", RIGHT);
        assertThat(rows(options)).containsOnlyKeys("Pupil");
        Files.writeString(page, "Well done. " + Files.readString(page));
        run(GRADE + options).refused("has been edited");
        assertThat(page).content().contains("Well done.", "Right on 2 of 2");
    }

    @Test
    void gradescopeGetsOneSubmissionsResults() throws IOException {
        handIn("main.sh", ". ./brain.sh");
        handIn("brain.sh", "echo 0 1; exit");
        Files.writeString(folder.resolve("boards"), "1\n2\n4 4\n");
        run(GRADE + "~/in --run sh --file ~/boards --layout lines --gradescope ~/results.json")
                .succeeded();
        JsonNode results = JsonMapper.shared().readTree(folder.resolve("results.json"));
        assertThat(results.get("score").asInt()).isEqualTo(2);
        assertThat(results.get("tests"))
                .extracting(test -> test.get("name").asString() + " " + test.get("score") + "/" + test.get("max_score"))
                .containsExactly("one heap 1/2", "lost boards 1/1");
        assertThat(results.get("tests").get(0).get("output").asString()).contains("On the board 2:");
    }

    @Test
    void anInterruptedRunGivesNoMarks() throws IOException {
        handIn("Quick.sh", RIGHT);
        handIn("Slow.sh", "echo running >/dev/tty; sleep 600");
        try (PseudoTerminal terminal = new PseudoTerminal(
                folder, Map.of(), GRADE + folder + "/in --run sh --unfenced --csv --feedback " + folder + "/notes")) {
            terminal.sees("running");
            assertThat(terminal.type(PseudoTerminal.CTRL_C).sees("status 130"))
                    .contains("no marks or feedback were written")
                    .doesNotContain("Quick");
        }
        assertThat(folder.resolve("notes")).isEmptyDirectory();
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            ~/in                                                     => --answer heap,amount
            ~/in --answer pile,count                                 => --answer heap,amount
            ~/in --answer heap,amount                                => --first-heap 0 or
            ~/in --answer heap,amount --first-heap 2                 => --first-heap 0 or
            ~/in --answer heap,amount --first-heap 0 --max-heaps 2   => several heaps
            ~/in --answer amount,heap --first-heap 0 --game wythoff  => several heaps
            ~/in --answer takes --game kayles                        => use --answer leaves
            ~/in --answer takes --function f()                       => a bare name
            ~/in --answer takes --run 'ruby                          => unbalanced quote
            ~/in --answer takes --boards 0                           => --boards takes
            ~/in --answer takes --game take:5 --largest 4            => no board has a move
            ~/in --answer takes --share ~/in                         => which every program may read
            ~/in/Pupil.tar --answer takes                            => unpack it
            ~/nowhere --answer takes                                 => cannot read
            """)
    void badInputIsRefusedBeforeAnyProgramRuns(String options, String cause) throws IOException {
        handIn("Pupil.tar", "");
        Run run = run("grade " + options);
        run.refused(cause);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void thePartsThatAPlatformLaysSideBySideAreOneStudent() throws IOException {
        handIn("canvas_101_9001_main.sh", ". ./brain.sh");
        handIn("canvas_101_9002_brain.sh", RIGHT);
        handIn("Moodle Zoé_7_assignsubmission_file_/nim.sh", RIGHT);
        handIn("Moodle Zoé_7_assignsubmission_onlinetext_/onlinetext.html", "");
        handIn("Nim_blackboard_attempt_2026-01-02-03-04-05.txt", "");
        handIn("Nim_blackboard_attempt_2026-01-02-03-04-05_nim.sh", RIGHT);
        assertThat(marks("~/in --run .sh=sh" + twoBoards()))
                .containsExactly("canvas_101: 2", "Moodle Zoé_7: 2", "Nim_blackboard_attempt_2026-01-02-03-04-05: 2");
    }
}
