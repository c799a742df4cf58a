package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.course.Lesson;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Lessons;
import org.nimscope.course.Progress;
import org.nimscope.notation.CourseState;
import org.nimscope.web.Browser.Screen;
import org.openqa.selenium.Rectangle;

/** On the smallest screens, and in every language, nothing covers, cuts or breaks what has to be read. */
class SmallScreenTest extends PageTest {
    /** Opens each of some lessons' states, and returns what is wrong with their boards. */
    private static final String FAULTS_OF_LESSONS = """
            const [states, measuresNumbers, done] = arguments;
            const all = (selector) => [...document.querySelectorAll(selector)];
            const box = (element) => element.getBoundingClientRect();
            const overlap = (a, b) =>
              Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1 && Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1;
            const pen = document.createElement("canvas").getContext("2d");
            const faults = [];
            for (const state of states) {
              localStorage["nimscope.course.state"] = sessionStorage["nimscope.course.state"] = JSON.stringify(state);
              const oldList = all("#lessons li")[0];
              all("#mode-learn")[0].click();
              while (oldList.isConnected) await new Promise((resolve) => setTimeout(resolve));
              for (const y of [0, scrollY + box(all("#heaps")[0]).top]) {
                scrollTo(0, y);
                const bars = all(".headline, #controls").map(box);
                if (all(".heap").some((heap) => bars.some((bar) => overlap(bar, box(heap))))) faults.push(`${state}: a bar is over a heap`);
              }
              if (!measuresNumbers || all("[data-first]").length === 0) continue;
              await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
              for (const piece of all("[data-first]")) {
                const { fontWeight, fontSize, fontFamily } = getComputedStyle(piece, "::after");
                pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
                const { width, actualBoundingBoxAscent: height } = pen.measureText(piece.dataset.group);
                const disc = parseFloat(getComputedStyle(piece, "::before").width);
                if (Math.hypot(width, height) > disc + 1) faults.push(`${state}: the ${piece.dataset.group} spills off its piece`);
              }
            }
            done(faults);
            """;

    /** Returns the menus that are narrower than one of their choices. */
    private static final String NARROW_MENUS = """
            return [...document.querySelectorAll(arguments[0])].filter((menu) => {
              const free = menu.cloneNode(true);
              free.style.cssText = "position: absolute; width: auto; max-width: none";
              menu.after(free);
              const wanted = free.offsetWidth;
              free.remove();
              return menu.offsetWidth < wanted;
            }).map((menu) => menu.id);
            """;

    /** Returns the texts that take more than one line. */
    private static final String BROKEN = """
            return [...document.querySelectorAll(arguments[0])].filter((element) => {
              const range = document.createRange();
              range.selectNodeContents(element);
              return range.getClientRects().length > 1;
            }).map((element) => element.textContent);
            """;

    /** Each board takes a moment, so the second course is tried only in the language with the longest words. */
    private static List<String> boardsIn(String language) {
        return Lessons.ALL.stream()
                .filter(lesson -> lesson.part() != Lesson.Part.FAMILY || language.equals("de"))
                .flatMap(lesson -> IntStream.range(0, lesson.challenges().size())
                        .mapToObj(board -> CourseState.write(new Progress(Set.of(), LessonTry.at(lesson, board), 0))))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "fr", "de", "es"})
    void noBarIsOverAHeapAndNoNumberSpillsInAnyLesson(String language) {
        page.open("/?language=" + language + "#learn/");
        page.sees("#lessons li", "");
        // The numbers take a frame to be sized, and are the same in every language.
        boolean measuresNumbers = language.equals("en");
        for (Screen screen : List.of(Screen.SMALL_PHONE, Screen.CHEAP_PHONE, Screen.SIDEWAYS)) {
            page.use(screen);
            assertThat((List<?>) page.driver.executeAsyncScript(FAULTS_OF_LESSONS, boardsIn(language), measuresNumbers))
                    .as(screen.name())
                    .isEmpty();
        }
    }

    @Test
    void theButtonsDoNotPassForTheEndOfASmallBoard() {
        page.use(Screen.CHEAP_PHONE);
        page.open("/?language=de#v=1&heaps=1,2,3,4,5,6,7,8");
        page.sees(".heap:nth-child(8)", "H");
        Rectangle heaps = page.find("#heaps").getRect();
        assertThat(heaps.y + heaps.height).isGreaterThan(Screen.CHEAP_PHONE.height);
        assertThat(page.find("#confirm").getRect().y).isGreaterThanOrEqualTo(heaps.y + heaps.height);
    }

    @Test
    void aWordyLessonOpensWithItsTitleItsHeapsAndItsButtonInSight() {
        page.use(Screen.CHEAP_PHONE);
        page.open("/?language=de#learn/");
        for (String lesson : List.of("even-columns", "several-odd")) {
            page.click("#lesson-" + lesson);
            page.sees("#lesson-" + lesson + "[aria-current=true]", "");
            assertThat(List.of("#lesson-title", ".heap:first-child", ".heap:last-child", "#confirm"))
                    .allMatch(page::isInSight);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"en", "fr", "de", "es"})
    void theLanguageMenuIsAtTheTopAndNamesAndChoicesAreWhole(String language) {
        page.use(Screen.SMALL_PHONE);
        page.open("/?language=" + language + "#map/");
        page.sees("#map-cursor", "");
        for (Screen screen : List.of(Screen.SIDEWAYS, Screen.CHEAP_PHONE, Screen.SMALL_PHONE)) {
            page.use(screen);
            assertThat(page.isInSight("#language")).isTrue();
            assertThat(page.find("#language").getRect().y).isLessThan(20);
            assertThat(page.all("nav a").stream().map(link -> link.getRect().y).distinct())
                    .as("the lines of the pages' names")
                    .hasSize(1);
            assertThat((List<?>) page.run(NARROW_MENUS, "#map select")).isEmpty();
        }
        page.click("#new-game");
        page.sees("#presets b", "");
        assertThat((List<?>) page.run(BROKEN, "#presets b")).isEmpty();
        page.use(Screen.LAPTOP);
        assertThat((List<?>) page.run(NARROW_MENUS, "#setup select")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void choosingOneHeapTooManySaysWhichWasLetGo(int maxHeaps) {
        page.use(Screen.CHEAP_PHONE);
        openGame("/#v=1&heaps=3,4,5&players=human-first&maxHeaps=" + maxHeaps);
        Object place = page.find("#confirm").getLocation();
        for (int heap = 1; heap <= maxHeaps + 1; heap++) {
            assertThat(page.text("#let-go")).isEmpty();
            page.choose(heap, 1);
        }
        page.sees("#let-go", maxHeaps == 1 ? "only 1 heap, so A is no" : "at most 2 heaps, so A is no");
        assertThat(page.isInSight("#let-go")).isTrue();
        assertThat(page.find("#confirm").getLocation()).isEqualTo(place);
        page.choose(maxHeaps + 1, 2);
        assertThat(page.isInSight("#status")).isTrue();
    }

    @Test
    void aBrowsersTranslatorLeavesTheHeapsLettersAlone() {
        openGame("/");
        page.sees("#live-table tbody", "A 5");
        assertThat(page.all(".label b, #live-table tbody th"))
                .hasSize(6)
                .allMatch(letter -> "false".equals(letter.getDomProperty("translate")));
    }
}
