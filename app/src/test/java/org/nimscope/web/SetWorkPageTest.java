package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.api.Drills;
import org.nimscope.notation.DrillLink;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Keys;

class SetWorkPageTest extends PageTest {
    private static final String MARKUP = "<b>Pupil C</b>";

    @TempDir
    Path folder;

    @Test
    void workGoesFromTheTeachersFileThroughAPupilsPhoneToTheClassTable() throws IOException {
        setWork(true);
        page.sees("#work-link", "this computer only");
        page.checkAccessibility();
        page.click("#worksheet");
        assertThat(page.downloaded("nim-year-7.html")).content().contains("Year 7");
        page.click("#work-link .save");
        Path work = page.downloaded("nim-year-7.txt");

        page.use(Screen.PHONE);
        openGame("/");
        page.click("#paste");
        page.find("#pasting-file").sendKeys(work.toString());
        page.sees("#drill-title", "Year 7");
        assertThat(page.find("#live-table").getDomProperty("textContent")).isEmpty();
        page.click("#show-table");
        page.sees("#live-table", "count");
        page.reload();
        page.sees("#live-table", "count");
        page.take(2, 2);
        page.click("#next");
        page.sees("#status", "Board 2 of 2");
        page.click("#other");
        page.sees("#drill-score", "with help");
        page.click("#next");
        page.type(MARKUP, Keys.ENTER);
        page.click("#result .save");
        page.checkAccessibility();
        Path result = page.downloaded("nim-b-pupil-c-b.txt");

        page.open("/teach#results");
        page.sees("#results-title", "handed in");
        page.find("#result-files").sendKeys(result.toString());
        page.sees("#class-summary", "1 pupil handed in Year 7");
        assertThat(page.texts("#class-table .name")).containsExactly(MARKUP);
        assertThat(page.all("#class-table .helped")).hasSize(1);
        page.sees("#class-note", "cheating");
        page.checkAccessibility();
    }

    @Test
    void filesMailsAndAFolderAreDroppedTogetherAndNothingStopsTheRest() throws IOException {
        String mail = "From: pupil@school.example\nContent-Transfer-Encoding: base64\n\n"
                + Base64.getMimeEncoder().encodeToString(result("Pupil B").getBytes(UTF_8));
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            out.putNextEntry(new ZipEntry("Zoë.mbox"));
            out.write(("From \nSubject: Nim\n\n" + result("Pupil D") + "\n\nFrom \nFrom: e@school.example\n\nLate.")
                    .getBytes(UTF_8));
        }
        List<String> dropped = Stream.of(
                        Files.write(folder.resolve("photo.jpg"), new byte[300_000]),
                        Files.createDirectory(folder.resolve("Monday")),
                        Files.writeString(folder.resolve("a.txt"), result("Pupil A"), UTF_16),
                        Files.writeString(folder.resolve("b.eml"), mail),
                        zip,
                        Files.createFile(folder.resolve("empty.txt")),
                        Files.writeString(
                                folder.resolve("c.txt"), result("Pupil C").substring(0, 60)))
                .map(Path::toString)
                .toList();
        page.open("/teach");
        page.await("the page", () -> page.link().startsWith("work/"));
        for (String type : List.of("dragEnter", "dragOver", "drop")) {
            page.driver.executeCdpCommand(
                    "Input.dispatchDragEvent",
                    Map.of(
                            "type",
                            type,
                            "x",
                            300,
                            "y",
                            300,
                            "data",
                            Map.of("items", List.of(), "files", dropped, "dragOperationsMask", 1)));
        }
        page.sees("#class-summary", "3 pupils");
        assertThat(page.texts("#set-aside li"))
                .satisfiesExactly(
                        line -> assertThat(line).startsWith("photo.jpg: It is not text"),
                        line -> assertThat(line).startsWith("Monday: That is a folder"),
                        line -> assertThat(line)
                                .startsWith("class.zip/Zoë.mbox/mail 2 (e@school.example): There is no"),
                        line -> assertThat(line).startsWith("empty.txt: There is no result"),
                        line -> assertThat(line).startsWith("c.txt (Pupil C)").contains("damaged"));
    }

    @Test
    void twoTabsShareOneRegisterWhoseRowsCanBeRenamedRemovedAndRestored() {
        page.use(Screen.PHONE);
        page.open("/teach#" + result("Konstantinopoulou Wolfeschlegelstein"));
        page.sees("#class-summary", "1 pupil");
        assertThat(page.run("const name = document.querySelector('.name').firstChild, words = new Range();"
                        + " words.selectNode(name); return words.getClientRects().length"))
                .as("lines for a name of two words")
                .isEqualTo(2L);
        page.inAnotherTab("/#" + result("Sam"), () -> page.sees("#class-summary", "2 pupils"));
        page.sees("#class-summary", "2 pupils");
        page.click("#class-table .name");
        page.find("#row [name=pupil]").clear();
        page.find("#row [name=pupil]").sendKeys("sam", Keys.ENTER);
        page.sees("#class-table", "2 of 2 with this name");
        page.sees("#class-summary", "At least 1 pupil handed in Year 7. There are 2 attempts.");
        page.click("#class-table .name");
        page.click("#row-remove");
        page.await("one row", () -> page.all("#class-table .name").size() == 1);
        page.click("#removed button");
        page.sees("#class-summary", "2 attempts");

        page.click("#delete-all");
        page.click("#question-yes");
        page.await(
                "an empty page",
                () -> !page.find("#class").isDisplayed() && !page.find("#kept").isDisplayed());
        assertThat(page.run("return Object.keys(localStorage).join()"))
                .asString()
                .doesNotContain("NIM");
    }

    @Test
    void setWorkIsKeptAndOnlyTheFormsOwnWorkIsOnShow() {
        page.use(Screen.PHONE);
        page.open("/teach");
        page.click("#make-work");
        String first = page.linkIn("#work-link");
        assertThat(page.isInSight("#work-link input")).isTrue();
        page.click("#make-work");
        page.reload();
        assertThat(page.linkIn("#work-link")).isEqualTo(first);
        assertThat(page.all("#kept-works li")).hasSize(1);

        page.click("[name=help]");
        page.await("the old link to go", () -> !page.find("#work").isDisplayed());
        page.click("#deal-again");
        assertThat(DrillLink.read(page.linkIn("#work-link")).work().boards())
                .isNotEqualTo(DrillLink.read(first).work().boards());
        page.inAnotherTab("/teach", () -> {
            page.click("#kept-works li:nth-child(2) .open");
            assertThat(page.linkIn("#work-link")).isEqualTo(first);
            page.click("#copy-work");
            page.click("#make-work");
            assertThat(page.linkIn("#work-link")).isEqualTo(first);
        });
    }

    @Test
    void workThatWasLeftIsOfferedAgainAndTheNextPupilFindsNothing() {
        String work = setWork(true);
        page.go(work);
        page.sees("#status", "Board 1 of 2");
        page.click("#mode-learn");
        page.click("#lesson-copying");
        page.sees("#lesson-title", "2.");
        page.click("#mode-drill");
        page.sees("#status", "Board 1 of 2");
        page.take(2, 2);
        page.click("#next");
        page.sees("#status", "Board 2 of 2");
        page.click("#hand-in-now");
        page.type("Pupil A", Keys.ENTER);
        page.sees("#result", "Copy code");
        page.click("#hand-in-close");

        page.inAnotherTab(work, () -> {
            page.sees("#question", "Boards answered: 1 of 2");
            page.click("#question-no");
            page.sees("#status", "Board 2 of 2");
            page.click("#next-pupil");
            page.click("#question-yes");
            page.sees("#status", "Board 1 of 2");
        });
        page.click("#question-yes");
        page.sees("#status", "Board 1 of 2");
        page.click("#hand-in-now");
        assertThat(page.value("[name=pupil]")).isEmpty();
        assertThat(page.text("#result")).isEmpty();
        page.click("#hand-in-close");
        page.click("#mode-learn");
        page.sees("#lesson-title", "1.");
    }

    @Test
    void workWithoutHelpShowsTheTutorOnlyOnceABoardIsAnswered() {
        // A mail filter has escaped the #.
        page.open(setWork(false).replace("#", "%23"));
        page.sees("#status", "Board 1 of 2");
        assertThat(List.of("#hint", "#why", "#show-table", "#binary", "#proof"))
                .noneMatch(help -> page.find(help).isDisplayed());
        page.click("#other");
        page.click("#why");
        page.sees("#advice", "binary form");
    }

    /** The links are frozen: every later release must open them. */
    @Test
    void releasedLinksOpenOnThePagesAsChatLeavesThem() {
        page.open(
                "/#drill/v=1&amp;boards=1.2,3.3,5.6.7&amp;maxTake=3&amp;maxHeaps=2&amp;misere=1&amp;help=0&amp;title=Year+7&amp;check=d0178c43**");
        page.sees("#status", "Board 1 of 3");
        page.go(
                "/teach.html#v=1&name=Zo%C3%AB+B&boards=1.2,3.3,5.6.7&title=Year+7&answers=B1,none&helped=1ht,3w&at=2&check=8e2e2483");
        page.sees("#class-table", "Zoë B");
    }

    @Test
    void aPracticeDrillsRulesCanBeChangedAndItSaysWhatItCannotDeal() {
        page.open("/#drill/");
        page.sees("#status", "Board 1 of 10");
        page.click("#drill-rules summary");
        page.click("#drill-form [name=misere]");
        Map.of("count", "2", "maxTake", "3", "maxHeaps", "2", "heapCount", "8", "largest", "99")
                .forEach((name, value) -> {
                    page.find("#drill-form [name=" + name + "]").clear();
                    page.find("#drill-form [name=" + name + "]").sendKeys(value);
                });
        page.checkAccessibility();
        page.click("#deal");
        page.sees("#status", "Board 1 of 2");
        page.sees("#rules", "loses");
        page.sees("#drill-notice", "too long to mark");
    }

    private static String result(String name) {
        Sheet sheet = Sheet.blank(new Work(Rules.PLAIN, List.of(Board.of(1, 2)), true, "Year 7"));
        return DrillLink.write(new Result(name, sheet.ownedBy(Drills.newId()).answer(Optional.empty())));
    }

    /** Sets a won board and a lost one, and returns the pupils' link. */
    private String setWork(boolean help) {
        page.open("/teach");
        return WholeGames.setWork(page, help);
    }
}
