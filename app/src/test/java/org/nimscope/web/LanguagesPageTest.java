package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.words.Words.say;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Rules;
import org.nimscope.site.Catalogues;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.nimscope.web.Browser.Screen;
import org.nimscope.words.Words;
import org.openqa.selenium.Keys;
import tools.jackson.databind.json.JsonMapper;

class LanguagesPageTest extends PageTest {
    /** Returns the text and labels of the page as it stands, hidden ones too, but for what is marked as not for translation. */
    private static final String ALL_WORDS = """
            const words = [document.title];
            for (const element of document.querySelectorAll("#visit *")) {
              if (!element.translate) continue;
              for (const name of ["aria-label", "placeholder", "title", "aria-valuetext"]) words.push(element.getAttribute(name) ?? "");
              for (const node of element.childNodes) if (node instanceof Text) words.push(node.data);
            }
            return words;
            """;

    /** Returns the texts that stick out of the screen, or out of a box that neither grows nor scrolls. */
    private static final String CUT_OFF = """
            const cut = [];
            for (const element of document.querySelectorAll("#visit *")) {
              if (!element.checkVisibility() || element.closest(".unseen, .class-table, pre, select, canvas")) continue;
              if (![...element.childNodes].some((node) => node instanceof Text && node.data.trim())) continue;
              const box = element.getBoundingClientRect(), style = getComputedStyle(element);
              // What is there for screen readers alone is a pixel wide.
              if (box.width <= 1) continue;
              const overflows = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1 && style.overflowX !== "auto";
              const isClipped = style.overflowY === "hidden" && element.scrollHeight > element.clientHeight + 2;
              if (box.left < -1 || box.right > arguments[0] + 1 || overflows || isClipped) cut.push(element.innerText);
            }
            return cut;
            """;

    private static String in(String language, String english, Object... values) {
        return Words.in(new Catalogues().named(language), () -> say(english, values));
    }

    @ParameterizedTest
    @ValueSource(strings = {"fr", "de", "es"})
    void aLessonAGameAndSetWorkFollowTheBrowsersLanguage(String language) {
        page.open("/teach");
        String work = WholeGames.setWork(page, true);
        page.withScriptFirst(
                "Object.defineProperty(navigator, 'languages', {value: ['tlh', '" + language + "-CA', 'en']})", () -> {
                    page.go("about:blank");
                    page.go("/#learn/");
                    page.sees("#lesson-title", in(language, "Take the last piece"));
                    assertThat(page.run("return document.documentElement.lang")).isEqualTo(language);
                    assertThat(page.driver.getTitle()).isEqualTo(in(language, "nimscope: play and learn Nim"));
                    page.take(1, 1);
                    page.sees("#status", in(language, "You took the last piece. You win!"));

                    page.go("/#v=1&heaps=1,2");
                    page.sees("#status", in(language, "Your move."));
                    page.click("#hint");
                    page.sees("#advice", in(language, "There is a winning move."));
                    page.take(1, 1);
                    page.sees(
                            "#moves",
                            in(language, "The computer takes {move}", in(language, "{amount} from {heap}", 2, "B")));

                    page.go(work);
                    page.sees("#drill-title", "Year 7");
                    page.take(2, 2);
                    page.click("#next");
                    page.click("#other");
                    page.sees("#status", in(language, "Right: this board is lost against best play."));
                    page.click("#hand-in-now");
                    page.type("Zoë", Keys.ENTER);
                    String result = page.linkIn("#result");
                    page.click("#hand-in-close");
                    page.select("#language", "en");
                    page.sees("h1", "Play and learn Nim");
                    page.go(result);
                    page.click("#who-teacher");
                    page.sees("#class-table", "Zoë");
                    assertThat(page.all("#class-table td.right")).hasSize(2);
                });
    }

    @Test
    void theSwitchKeepsTheGameAndTheLessonAndIsRemembered() {
        openGame("/#v=1&heaps=5,6,7&players=human-first&moves=A1,B1");
        assertThat(page.texts("#language option")).containsExactly("English", "Deutsch", "Español", "Français");
        page.select("#language", "de");
        page.sees("#status", in("de", "Your move."));
        assertThat(page.heaps()).isEqualTo("4 5 7");
        page.click("#mode-learn");
        page.click("#lesson-perfect");
        page.sees("#lesson-title", "8.");
        page.click("#lesson-hint");
        page.sees("#lesson-notes", "4");
        page.select("#language", "es");
        page.sees("#lesson-title", in("es", "Beat the perfect computer"));
        page.sees("#lesson-notes", "4");
        page.inAnotherTab("/focal", () -> {
            page.sees("#about", in("es", "How to play"));
            page.sees("#paper", "TO GO FIRST");
        });
    }

    @Test
    void aKioskReturnsToItsOwnLanguage() {
        page.withScriptFirst(KioskTest.HASTY_CLOCK, () -> {
            page.open("/?kiosk&language=fr");
            page.sees("#status", in("fr", "Your move."));
            page.select("#language", "de");
            page.sees("#status", in("de", "Your move."));
            page.run("leaveAlone()");
            page.sees("#status", in("fr", "Your move."));
            page.run("sessionStorage.clear()");
        });
    }

    @Test
    void nothingIsCutOffInGermanOnTheSmallestPhone() {
        page.use(Screen.SMALL_PHONE);
        page.open("/?language=de");
        List<String> cut = new ArrayList<>();
        WholeGames.tour(
                page,
                place -> ((List<?>) page.run(CUT_OFF, Screen.SMALL_PHONE.width))
                        .forEach(text -> cut.add(place + ": " + text)));
        assertThat(cut).isEmpty();
    }

    @Test
    void noTextBypassesTheCatalogue(@TempDir Path folder) throws IOException {
        Map<String, byte[]> files = new HashMap<>(Site.alone(new SiteSettings(false, Rules.PLAIN, MadeUpLanguage.TAG))
                .files());
        files.put(
                "languages/" + MadeUpLanguage.TAG + ".json",
                JsonMapper.shared().writeValueAsBytes(MadeUpLanguage.catalogue()));
        SiteFolder.write(Site.of(files), folder);
        Set<String> shown = new TreeSet<>();
        try (FileServer server = new FileServer(folder, 0)) {
            page.open(server.address(""));
            WholeGames.tour(page, place -> ((List<?>) page.run(ALL_WORDS)).forEach(text -> shown.add(text.toString())));
            page.open("about:blank");
        }
        assertThat(shown)
                .hasSizeGreaterThan(300)
                .filteredOn(text -> text.matches("(?s).*[a-z]{2}.*"))
                .isEmpty();
    }
}
