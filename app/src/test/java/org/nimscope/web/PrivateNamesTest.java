package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.web.TeachPageTest.result;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.router.SiteSettings;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.openqa.selenium.Keys;

/** Names are stored only in a browser that a teacher has called her own, and she is told what could be lost. */
class PrivateNamesTest extends PageTest {
    private static final String STORED = "return JSON.stringify([{...localStorage}, {...sessionStorage}])";

    @TempDir
    Path folder;

    /** WebDriver answers the browser's question by itself, so this only learns whether the page would ask it. */
    private boolean asksBeforeLeaving() {
        return page.run("return dispatchEvent(new Event('beforeunload', {cancelable: true}))")
                .equals(false);
    }

    private void teachShowsNothing() {
        page.click("#mode-results");
        page.await("the results", () -> page.link().equals("results/"));
        assertThat(page.text("main")).doesNotContain("Zoë", "Year 7");
    }

    @Test
    void aPupilWhoOpensHerOwnResultLeavesNothingUnderTeach() {
        String own = result("Zoë");
        page.open("/#" + own);
        page.sees("#who", "This is the result of Zoë for Year 7.");
        page.checkAccessibility();
        assertThat(page.link()).as("what the history holds").doesNotContain("NIM");
        page.type(Keys.ESCAPE);
        teachShowsNothing();
        assertThat(page.run(STORED)).asString().doesNotContain("NIM", "Zoë");

        page.go("/teach#" + own);
        page.click("#who-pupil");
        page.sees("#drill-title", "Year 7");
        page.click("#for-teachers");
        teachShowsNothing();
        assertThat(page.run(STORED)).asString().doesNotContain("register", own);
        assertThat(asksBeforeLeaving()).isFalse();
    }

    @Test
    void nextPupilClearsTheNamesThatWereOnlyOnShow() {
        page.open("/teach#" + result("Zoë"));
        page.click("#who-teacher");
        page.sees("#class-table", "Zoë");
        page.click("nav [data-page=index]");
        page.click("#mode-learn");
        page.click("[data-sections=learn] [data-next-pupil]");
        page.sees("#question", "open under Teach");
        page.click("#question-yes");
        page.sees("#lesson-title", "1.");
        page.click("#for-teachers");
        teachShowsNothing();
    }

    @Test
    void aTeacherAtASharedComputerStoresNothingUntilSheCallsItHerOwn() throws IOException {
        page.open("/teach#results/");
        page.click("#pasted");
        page.type(result("Zoë"), " ", result("Sam").substring(0, 60));
        page.click("#add-results");
        page.click("#who-teacher");
        page.sees("#set-aside", "Sam");
        page.sees("#keeping", "1 result is in no saved file. Names and marks are not stored");
        assertThat(page.run(STORED)).asString().doesNotContain("register", "Sam");
        page.click("nav [data-page=focal]");
        assertThat(asksBeforeLeaving()).isTrue();
        page.click("#for-teachers");
        page.sees("#class-table", "Zoë");

        page.inAnotherTab("/teach#" + result("Ann"), () -> {
            page.click("#who-own");
            page.sees("#class-table", "Ann");
        });
        page.sees("#keeping", "may clear them by itself");
        page.reload();
        page.sees("#class-summary", "2 pupils");
        assertThat(asksBeforeLeaving()).isTrue();
        page.click("#save-all");
        assertThat(page.downloaded("nim-markbook.csv")).content().contains("Zoë");
        page.sees("#unsaved", "Everything is in a saved file.");
        assertThat(asksBeforeLeaving()).isFalse();
    }

    @Test
    void aBrowserThatHasPromisedToKeepThemAsksNothing() {
        page.withScriptFirst("Object.assign(navigator.storage ?? {}, {persisted: async () => true})", () -> {
            page.open("/teach#" + result("Zoë"));
            page.click("#who-teacher");
            page.click("#keep-here");
            page.sees(
                    "#keeping",
                    "1 result is in no saved file. This browser keeps the names and marks, and has promised");
            assertThat(asksBeforeLeaving()).isFalse();
        });
    }

    @Test
    void aFullBrowserSaysSoAndItsResultsCanStillBeSaved() throws IOException {
        page.open("/teach#" + result("Zoë"));
        page.click("#who-own");
        page.sees("#class-table", "Zoë");
        page.run("""
                navigator.storage.persisted = async () => true;
                for (let size = 2 ** 23; size >= 1; size /= 2) {
                  try { localStorage["filler" + size] = "x".repeat(size); } catch {}
                }
                """);
        WholeClassTest.paste(page, result("Sam"));
        page.sees("#unkept", "will not keep any more");
        page.sees("#class-summary", "2 pupils");
        assertThat(asksBeforeLeaving()).isTrue();
        page.click("#save-all");
        Path saved = page.downloaded("nim-markbook.csv");
        page.sees("#unsaved", "Everything is in a saved file.");
        assertThat(asksBeforeLeaving()).isFalse();

        page.reload();
        page.sees("#class-summary", "1 pupil");
        page.find("#result-files").sendKeys(saved.toString());
        page.sees("#markbook-summary", "There are 2 pupils.");
    }

    @Test
    void fromADiskTheRegisterLivesInItsFileAndOneThatWasStoredIsSavedAndCleared() throws IOException {
        SiteFolder.write(Site.alone(SiteSettings.USUAL), folder.resolve("site"));
        String teach = folder.resolve("site/nimscope.html").toUri() + "?page=teach#results/";
        page.open(teach);
        page.sees("#keeping", "stores no names");
        page.run("localStorage['nimscope.register.1.' + arguments[0]] = '1798000000000'", result("Zoë"));
        page.reload();
        page.sees("#class-table", "Zoë");
        page.sees("#keeping", "An earlier nimscope stored your register here");
        page.click("#save-all");
        page.downloaded("nim-markbook.csv");
        page.click("#question-no");
        assertThat(page.run(STORED)).asString().contains("register");

        page.find("#result-files")
                .sendKeys(Files.writeString(folder.resolve("sam.txt"), result("Sam"))
                        .toString());
        assertThat(page.find("#who-own").isDisplayed()).isFalse();
        page.click("#who-teacher");
        page.sees("#unsaved", "1 result is");
        page.click("#save-all");
        Path saved = page.downloaded("nim-markbook.csv");
        page.click("#question-yes");
        page.sees("#keeping", "Everything is in a saved file. A page that is opened from a disk");
        assertThat(page.run("return Object.keys(localStorage).join()"))
                .asString()
                .doesNotContain("register", "teach");

        page.reload();
        teachShowsNothing();
        page.find("#result-files").sendKeys(saved.toString());
        page.click("#who-teacher");
        page.sees("#markbook-summary", "There are 2 pupils.");
        assertThat(asksBeforeLeaving()).isFalse();
    }
}
