package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** {@code mark --all-work}. */
class MarkbookCommandTest extends CommandTest {
    @BeforeEach
    void handIn() throws IOException {
        Files.writeString(folder.resolve("7a.txt"), "Name\r\nAnn Lee\r\nZoë B\r\nSam\r\n", UTF_16);
        Files.createDirectory(folder.resolve("term"));
        handIn("Week 9", "4 6\n3 3", Map.of("Ann Lee", "A1 none", "Zoë B", "B2 none"));
        handIn("Week 10", "1 2\n5 5", Map.of("ann  lee", "B1 none", "Visitor", "B1 A1"));
    }

    private void handIn(String title, String boards, Map<String, String> answers) throws IOException {
        String work = Run.of(
                        folder, boards, "drill", "--file", "-", "--title", title, "--link", "https://school.example/")
                .out();
        StringBuilder printed = new StringBuilder();
        answers.forEach((name, keys) ->
                printed.append(Run.of(folder, keys.replace(' ', '\n') + "\n", "drill", "--work", work, "--name", name)
                        .out()));
        Files.writeString(folder.resolve("term/" + title + ".txt"), printed);
    }

    private static List<String> marks(String csv) {
        return csv.substring(1)
                .lines()
                .map(row -> row.replace("\"", "").replaceAll("NIM\\w+END ?", "").replaceAll(",+$", ""))
                .toList();
    }

    @Test
    void theCsvHasEveryPupilAndReadsBackWithOrWithoutTheList() throws IOException {
        Run first = run("mark --all-work --class ~/7a.txt --csv ~/term");
        assertThat(marks(first.out()))
                .containsExactly(
                        "name,Week 9,Week 10,class,codes,notes",
                        "Ann Lee,1,2,7a",
                        "Zoë B,2,,7a",
                        "Sam,,,7a",
                        "Visitor,,1");
        assertThat(first.err()).contains("'Visitor'", "on no class list").hasLineCount(1);
        Files.writeString(folder.resolve("saved.csv"), first.out());
        assertThat(run("mark --all-work --csv ~/saved.csv").out()).isEqualTo(first.out());
        assertThat(run("mark --all-work --class ~/7a.txt --csv ~/saved.csv ~/term")
                        .out())
                .isEqualTo(first.out());

        Files.writeString(folder.resolve("spring.txt"), "Ann Lee\nZoë B\nVisitor");
        assertThat(marks(run("mark --all-work --class ~/spring.txt --csv ~/saved.csv")
                        .succeeded()
                        .out()))
                .endsWith("Ann Lee,1,2,7a", "Zoë B,2,,7a", "Visitor,,1,7a");
    }

    @Test
    void severalClassesShareATableAndAGuessedEncodingIsNamed() throws IOException {
        Files.write(folder.resolve("8b.txt"), "Visitor\nRenée".getBytes(ISO_8859_1));
        Run both = run("mark --all-work --class ~/7a.txt --class ~/8b.txt --csv ~/term");
        assertThat(marks(both.out())).endsWith("Sam,,,7a", "Visitor,,1,8b", "Renée,,,8b");
        assertThat(both.err()).contains("8b.txt was taken to be in windows-1252");
    }

    @Test
    void withoutAListEachNameIsARow() {
        assertThat(marks(run("mark --all-work --csv ~/term").succeeded().out()))
                .containsExactly("name,Week 9,Week 10,codes", "Ann Lee,1,2", "Visitor,,1", "Zoë B,2");
    }

    @Test
    void theTextSaysWhoIsMissingAndWhoWentUp() {
        assertThat(run("mark --all-work --class ~/7a.txt ~/term").succeeded().said())
                .contains(
                        "Ann Lee 1 2+ Zoë B 2 . Sam . . Not matched to a pupil: Visitor 1",
                        "Week 10: 2 pupils have not handed in. Zoë B; Sam");
    }

    @Test
    void whatCannotBeMarkedIsRefused() throws IOException {
        Files.writeString(folder.resolve("empty.txt"), "");
        run("mark --class ~/7a.txt ~/term").refused("add --all-work");
        run("mark --all-work --work x ~/term").refused("give one of them");
        run("mark --all-work --class ~/none.txt ~/term").refused("none.txt");
        run("mark --all-work --class ~/empty.txt ~/term").refused("1 to 500 names");
        run("mark --all-work ~/7a.txt").refused("no result could be read");
    }

    /** The file is frozen: every later release must open it. */
    @Test
    void version1OfASavedMarkbookOpens() {
        assertThat(marks(run("mark --all-work --csv src/test/resources/version-1/markbook.csv")
                        .succeeded()
                        .out()))
                .containsExactly("name,Misère,Binary,class,codes,notes", "Ann Lee,1,2,7A", "Zoë B,,1,7A");
    }
}
