package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.notation.DrillLink;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Work;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.nimscope.solver.Solver;

/** The markbook's figures for docs/performance.md. It is no test, and runs only when named; see there. */
class MarkbookBenchmark {
    private static final int RUNS = 3;
    private static final int PUPILS = 200;
    private static final int WORKS = 40;
    private static final int BOARDS = 10;

    @TempDir
    Path folder;

    private final Solver solver = new Solver();
    private final Random random = new Random(1);
    private final List<String> names = Stream.generate(() -> madeUpWord(5) + " " + madeUpWord(7))
            .limit(PUPILS)
            .toList();

    @Test
    void measure() throws IOException {
        SiteFolder.write(Site.alone(SiteSettings.USUAL), folder.resolve("site"));
        Path term = results("term", WORKS);
        List<Map<String, Long>> runs = new ArrayList<>();
        try (FileServer school = new FileServer(folder.resolve("site"), 0)) {
            for (int run = 0; run < RUNS; run++) {
                try (Browser teacher = Browser.start(folder.resolve("browser" + run))) {
                    addTheClass(teacher, school);
                    runs.add(timeEachStep(teacher, term));
                }
            }
            for (String step : runs.get(0).keySet()) {
                double[] times = runs.stream().mapToDouble(run -> run.get(step)).toArray();
                System.out.printf("ms to %s: %.0f%n", step, BrowserBenchmark.median(times));
            }
            try (Browser teacher = Browser.start(folder.resolve("full"))) {
                addTheClass(teacher, school);
                teacher.find("#result-files")
                        .sendKeys(results("too-many", 3 * WORKS).toString());
                teacher.sees("#unkept", "will not keep any more");
                Object stored = teacher.run("return Object.keys(localStorage).length");
                System.out.printf("codes that a full browser has stored: %s%n", stored);
            }
        }
    }

    private void addTheClass(Browser teacher, FileServer school) {
        teacher.go(school.address("teach.html#markbook/"));
        teacher.click("#add-class");
        teacher.find("#list [name=heading]").sendKeys("Year 7");
        teacher.run("document.querySelector('#list [name=names]').value = arguments[0]", String.join("\n", names));
        teacher.click("#list-save");
        teacher.click("#who-own");
        teacher.sees("#markbook-summary", PUPILS + " pupils");
    }

    private static Map<String, Long> timeEachStep(Browser teacher, Path term) {
        Map<String, Long> times = new LinkedHashMap<>();
        times.put(
                "read the results",
                timed(teacher, () -> teacher.find("#result-files").sendKeys(term.toString())));
        times.put("reload", timed(teacher, teacher::reload));
        times.put("save everything", timed(teacher, () -> {
            teacher.click("#save-all");
            teacher.sees("#unsaved", "Everything is in a saved file.");
        }));
        assertThat(teacher.all("#markbook-table .members tr")).hasSize(PUPILS);
        return times;
    }

    /** Returns the milliseconds until a step is done and the whole table is on show. */
    private static long timed(Browser teacher, Runnable step) {
        long started = System.nanoTime();
        step.run();
        teacher.sees("#markbook-table thead", "Week " + WORKS);
        return (System.nanoTime() - started) / 1_000_000;
    }

    /** Writes a file in which every pupil has finished each piece of work, with some answers right. */
    private Path results(String fileName, int works) throws IOException {
        List<String> codes = new ArrayList<>();
        for (int week = 1; week <= works; week++) {
            List<Board> boards = Stream.generate(
                            () -> Board.of(random.longs(3, 1, 8).toArray()))
                    .limit(BOARDS)
                    .toList();
            Work work = new Work(Rules.PLAIN, boards, false, "Week " + week);
            for (String name : names) {
                Sheet sheet = MarkbookPageTest.sheet(solver, work, random.nextInt(BOARDS + 1));
                codes.add(DrillLink.write(new Result(name, sheet)));
            }
        }
        return Files.write(folder.resolve(fileName), codes);
    }

    private String madeUpWord(int letters) {
        return new String(random.ints(letters, 'a', 'z' + 1).toArray(), 0, letters);
    }
}
