package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.api.ClassCsv;
import org.nimscope.api.Engine;
import org.nimscope.files.HandedInFiles;
import org.nimscope.notation.HandIns;
import org.nimscope.router.SiteSettings;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.nimscope.solver.Solver;
import org.openqa.selenium.Keys;
import org.openqa.selenium.support.ui.ExpectedConditions;

/**
 * Two days with a class: a shared computer, results that come by any route, and browsers that are closed overnight.
 * {@code ClassOfThirtyTest} has a whole class do the same through the router.
 */
class WholeClassTest {
    private static final int PUPILS_A_DAY = 2;

    /** A browser keeps what it stores for each host apart, so one browser serves as both computers. */
    private static final String TEACHERS_HOST = "//127.0.0.1";

    private static final String PUPILS_HOST = "//localhost";

    @TempDir
    Path folder;

    @Test
    void pupilsOnASharedComputerEndAsRightRowsThoughTheBrowserIsClosedInBetween() throws IOException {
        SiteFolder.write(Site.alone(SiteSettings.USUAL), folder.resolve("site"));
        List<String> expected = new ArrayList<>();
        try (FileServer school = new FileServer(folder.resolve("site"), 0)) {
            try (Browser teacher = Browser.start(folder.resolve("browser"))) {
                teacher.go(school.address("teach.html"));
                List<String> monday = day(teacher, WholeGames.setWork(teacher, true), 0, expected);
                teacher.click("#mode-results");
                paste(teacher, String.join("\n", monday).replaceAll("(.{60})", "$1\n> "));
                teacher.click("#who-own");
                teacher.sees("#class-summary", "2 pupils");
            }
            try (Browser teacher = Browser.start(folder.resolve("browser"))) {
                teacher.go(school.address("teach.html"));
                teacher.click("#kept-works .open");
                List<String> tuesday = day(teacher, teacher.linkIn("#work-link"), PUPILS_A_DAY, expected);
                teacher.inAnotherTab(tuesday.get(1), () -> teacher.sees("#class-summary", "3 pupils"));
                teacher.click("#mode-results");
                paste(teacher, String.join(" ".repeat(1_000), tuesday));
                teacher.sees("#class-summary", "There are 4 attempts");

                teacher.click("#save-csv");
                Path csv = teacher.downloaded("nim-year-7.csv");
                assertThat(Files.readAllLines(csv).stream()
                                .skip(1)
                                .map(row -> row.replace("\"", "").replaceFirst("^([^,]*,\\d).*", "$1")))
                        .containsExactlyInAnyOrderElementsOf(expected);
                HandIns elsewhere = new HandIns();
                HandedInFiles.read(elsewhere, csv);
                assertThat(ClassCsv.of(
                                new Engine(new Solver())
                                        .setWork()
                                        .mark(elsewhere, Optional.empty())
                                        .book()
                                        .orElseThrow(),
                                ','))
                        .isEqualTo(Files.readString(csv));
            }
        }
    }

    /** The pupils take turns at one computer. The first of each day is called Sam, and they answer alike. */
    private static List<String> day(Browser computer, String work, int first, List<String> expected) {
        List<String> results = new ArrayList<>();
        computer.inAnotherTab(work.replace(TEACHERS_HOST, PUPILS_HOST), () -> {
            if (first > 0) {
                // Yesterday's last pupil left without pressing Next pupil.
                computer.sees("#question", "started here");
                // The board behind the question looks just like the one that takes its place.
                var isReplaced = ExpectedConditions.stalenessOf(computer.find("#status"));
                computer.click("#question-yes");
                computer.await("the next pupil's page", () -> isReplaced.apply(computer.driver));
            }
            for (int pupil = first; pupil < first + PUPILS_A_DAY; pupil++) {
                String name = pupil == first ? "Sam" : "Pupil " + pupil;
                if (pupil > first) {
                    computer.click("#hand-in-next");
                    computer.click("#question-yes");
                }
                computer.sees("#status", "Board 1 of 2");
                computer.type(pupil == first ? "b1" : "a1", Keys.ENTER);
                computer.click("#next");
                computer.sees("#status", "Board 2 of 2");
                computer.click("#other");
                computer.sees("#next", "Hand it in");
                computer.click("#hand-in-now");
                computer.type(name, Keys.ENTER);
                results.add(computer.linkIn("#result").replace(PUPILS_HOST, TEACHERS_HOST));
                expected.add(name + (pupil == first ? ",2" : ",1"));
            }
        });
        return results;
    }

    static void paste(Browser teacher, String text) {
        teacher.click("#pasted");
        teacher.driver.executeCdpCommand("Input.insertText", Map.of("text", text));
        teacher.click("#add-results");
    }
}
