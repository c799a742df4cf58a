package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Keys;

class SetWorkPageTest extends PageTest {
    private static final String MARKUP = "<b>Pupil C</b>";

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
        Path result = page.downloaded("nim-b-pupil-c-b-year-7.txt");

        page.open("/teach#results");
        page.sees("#results-title", "handed in");
        page.find("#result-files").sendKeys(result.toString());
        page.click("#who-own");
        page.sees("#class-summary", "1 pupil handed in Year 7");
        assertThat(page.texts("#class-table .name")).containsExactly(MARKUP);
        assertThat(page.all("#class-table .helped")).hasSize(1);
        page.sees("#class-note", "cheating");
        page.checkAccessibility();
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
        assertThat(page.find("#hand-in").isDisplayed()).isFalse();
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
        page.click("#who-teacher");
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

    /** Sets a won board and a lost one, and returns the pupils' link. */
    private String setWork(boolean help) {
        page.open("/teach");
        return WholeGames.setWork(page, help);
    }
}
