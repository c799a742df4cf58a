package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The pages' types are held to the router's real answers, by the same checker that holds the pages to the types. */
class AnswerTypesTest {
    private static final Path CHECKER = Path.of("../node_modules/.bin/tsc");
    private static final Path TYPES = Path.of("../web/src/main/resources/web/js/engine/answers.js");
    private static final int ANSWERS_A_ROUTE = 25;

    @Test
    void everyAnswerHasItsDeclaredTypeAndAWrongOneIsCaught(@TempDir Path folder)
            throws IOException, InterruptedException {
        assumeTrue(
                Files.isExecutable(CHECKER) || System.getProperty("tools.required") != null,
                "run npm ci for this test");
        StringBuilder source = new StringBuilder("""
                import type { Answers } from "%s";
                type Of<R> = R extends keyof Answers ? Answers[R] : object;
                declare function fits<R extends string, A extends Of<R>>(route: R, answer: A): void;
                // @ts-expect-error
                fits("link", { kind: "chess", link: "" });
                """.formatted(TYPES.toAbsolutePath()));
        Map<String, Integer> used = new HashMap<>();
        for (Transcript.Exchange each : Transcript.ofEveryRoute()) {
            if (each.response().status() == 200 && used.merge(each.route(), 1, Integer::sum) <= ANSWERS_A_ROUTE) {
                source.append("fits(\"%s\", %s);\n"
                        .formatted(each.route(), each.response().json()));
            }
        }
        Path file = Files.writeString(folder.resolve("answers.ts"), source);
        Process checker = new ProcessBuilder(
                        CHECKER.toString(), "--noEmit", "--strict", "--lib", "es2023", file.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(checker.getInputStream().readAllBytes(), UTF_8)).isEmpty();
        assertThat(checker.waitFor()).isZero();
    }
}
