package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.nimscope.api.Solution;
import org.nimscope.json.Json;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.site.Site;
import org.nimscope.site.SiteFolder;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;

/** The browser's figures for docs/performance.md. It is no test, and runs only when named; see there. */
class BrowserBenchmark {
    private static final int RUNS = 3;
    private static final int A_MINUTE = 60_000;

    @TempDir
    Path folder;

    @Test
    void measure() throws IOException {
        Site site = Site.alone(SiteSettings.USUAL);
        SiteFolder.write(site, folder);
        Path oneFile = folder.resolve("nimscope.html");
        System.out.printf(
                "bytes: site %,d, of which the engine %,d; nimscope.html %,d%n",
                site.files().values().stream().mapToLong(file -> file.length).sum(),
                site.files().get("wasm/engine.wasm").length,
                Files.size(oneFile));
        try (Browser page = Browser.start(folder);
                FileServer files = new FileServer(folder, 0)) {
            page.driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
            page.driver.executeCdpCommand("Page.addScriptToEvaluateOnNewDocument", Map.of("source", """
                    new MutationObserver(() => {
                      if (document.getElementById("status")?.textContent.includes("The computer takes")) window.moved ??= performance.now();
                    }).observe(document, { subtree: true, childList: true });
                    """));
            page.emulate(false, false);
            System.out.printf("ms to the first move: site %.0f%n", median(() -> firstVisit(page)));
            System.out.printf(
                    "ms to the first move: one file %.0f%n",
                    median(() -> firstMove(page, oneFile.toUri().toString())));
            page.open(files.address("focal.html"));
            compare(page, new Rules(3, 2, false), Board.of(33, 34, 35, 37, 38, 39, 41, 42));
            compare(page, new Rules(9, 3, false), Board.of(33, 34, 35, 37, 38, 39, 41, 42));
            compare(page, new Rules(20, 4, false), Board.of(33, 35, 37, 39, 41, 43, 45, 47));
        }
    }

    /** A new port is a new site to the browser, so nothing is cached. */
    private double firstVisit(Browser page) {
        try (FileServer files = new FileServer(folder, 0)) {
            return firstMove(page, files.address(""));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static double firstMove(Browser page, String address) {
        page.open(address + "#v=1&heaps=5,6,7&players=computer-first");
        page.await("the move", () -> page.run("return window.moved") != null);
        return ((Number) page.run("return window.moved")).doubleValue();
    }

    /** The runs take turns, so that a busy moment of the machine's falls on all alike. */
    private static void compare(Browser page, Rules rules, Board board) {
        String position = Json.object()
                .put("heaps", board.heaps())
                .put("maxTake", rules.maxTake())
                .put("maxHeaps", rules.maxHeaps())
                .toString();
        double[][] times = new double[3][RUNS];
        for (int run = 0; run < RUNS; run++) {
            Solver solver = Solver.withoutThreadsOrFiles(512L << 20);
            long started = System.nanoTime();
            solver.prepare(rules, board, Budget.DEFAULT);
            times[0][run] = (System.nanoTime() - started) / 1e6;
            Outcome outcome = solver.lookUp(rules, board);
            assertThat(outcome).isNotEqualTo(Outcome.UNKNOWN);
            times[1][run] = inTheWorker(page, position, A_MINUTE, outcome);
            times[2][run] = inTheWorker(page, position, 200, outcome);
        }
        System.out.printf(
                "ms for n=%d m=%d %s: JVM %.0f, browser %.0f, browser in slices %.0f%n",
                rules.maxTake(), rules.maxHeaps(), board, median(times[0]), median(times[1]), median(times[2]));
    }

    private static double inTheWorker(Browser page, String position, int slice, Outcome expected) {
        List<?> result = (List<?>) page.run("""
                const [position, slice] = arguments;
                return import(new URL("js/engine/page-engine.js", location.href)).then(async ({ PageEngine }) => {
                  const engine = new PageEngine({ rules: {} });
                  await engine.start();
                  const started = performance.now();
                  while (await engine.call("thinkAhead", position, slice));
                  const took = performance.now() - started;
                  const { json } = await engine.answer("tutor", position);
                  engine.stop();
                  return [took, json.outcome];
                });
                """, position, slice);
        assertThat((String) result.get(1)).isEqualTo(Solution.nameOf(expected));
        return ((Number) result.get(0)).doubleValue();
    }

    private static double median(DoubleSupplier measure) {
        return median(DoubleStream.generate(measure).limit(RUNS).toArray());
    }

    static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}
