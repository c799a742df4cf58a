package org.nimscope.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.SoftAssertions.assertSoftly;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The engine in the worker: against the JVM's, on the player's time, and beside a server. */
class PageEngineTest extends PageTest {
    /** Defines {@code inPage}, a worker of the test's own, and {@code engine}, which may also ask the server. */
    private static final String ENGINES = """
            const { PageEngine } = await import("/js/engine/page-engine.js");
            const { connect } = await import("/js/engine/connect.js");
            const { settings } = await import("/js/engine/settings.js");
            const inPage = new PageEngine(settings);
            const engine = connect(() => {});
            const serverAsked = [];
            const realFetch = fetch;
            window.fetch = (address, options) => {
              if (address.startsWith("api/")) serverAsked.push(address);
              return realFetch(address, options);
            };
            """;

    private static final String BEYOND_PROOF =
            "{heaps: [941, 937, 944, 939, 946, 933, 942, 945, 901, 902, 907, 911], maxTake: 3, maxHeaps: 2}";

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void everyRouteAnswersExactlyAsItDoesOnTheJvm(boolean asJavaScript) {
        List<Transcript.Exchange> jvm = Transcript.ofEveryRoute();
        List<?> answers = (List<?>) run(
                (asJavaScript ? "await inPage.launch(await (await fetch('wasm/engine.js')).text(), null);" : "") + """
                const answers = [];
                for (const [route, body] of arguments[0]) {
                  answers.push(await inPage.inLine(() => inPage.call("answer", route, body)).catch(String));
                }
                return answers;
                """,
                jvm.stream().map(each -> List.of(each.route(), each.body())).toList());
        assertThat(answers).hasSizeGreaterThan(500).hasSameSizeAs(jvm);
        assertSoftly(softly -> {
            for (int i = 0; i < answers.size(); i++) {
                Transcript.Exchange each = jvm.get(i);
                softly.assertThat((String) answers.get(i))
                        .as("%s %s", each.route(), each.body())
                        .isEqualTo("{\"status\":" + each.response().status() + ",\"json\":"
                                + each.response().json() + "}");
            }
        });
    }

    @Test
    void itThinksInSlicesUntilItIsDoneAndAnswersInBetween() {
        Object order = run("""
                const order = [];
                const call = inPage.call.bind(inPage);
                inPage.call = (name, ...rest) => (order.push(name), call(name, ...rest));
                inPage.thinkAbout({heaps: [29, 30, 31, 33, 34, 35, 37, 38], maxTake: 9, maxHeaps: 3});
                await inPage.answer("solve", '{"heaps":[1,2]}');
                while (inPage.isThinking) await new Promise((resolve) => setTimeout(resolve, 20));
                return order.join(" ");
                """);
        assertThat(order).asString().startsWith("start thinkAhead answer thinkAhead");
    }

    @Test
    void theServerIsAskedOnlyForWhatThePageCannotProve() {
        Object asked = run("""
                await engine.ask("tutor", {heaps: [1, 1, 1, 4], maxTake: 3, maxHeaps: 2});
                await engine.ask("game/new", {preset: "marienbad"});
                await engine.ask("judge", %s);
                return serverAsked;
                """.formatted(BEYOND_PROOF));
        assertThat(asked).isEqualTo(List.of("api/judge"));
    }

    @Test
    void theServersProofIsTakenAndItsAbsenceCostsNothing() {
        Object outcomes = run("""
                const outcomeIf = async (serverSays) => {
                  window.fetch = (address) => (address.startsWith("api/") ? serverSays() : realFetch(address));
                  return (await engine.ask("tutor", %s)).outcome;
                };
                return [await outcomeIf(async () => Response.json({outcome: "win", unproved: 0})), await outcomeIf(() => Promise.reject())];
                """.formatted(BEYOND_PROOF));
        assertThat(outcomes).isEqualTo(List.of("win", "unknown"));
    }

    @Test
    void aBrowserWithNoWorkersUsesTheServer() {
        Object answer = run("""
                window.Worker = undefined;
                const { take } = await connect(() => {}).ask("solve", {heaps: [5, 6, 7]});
                return take + " from " + serverAsked;
                """);
        assertThat(answer).isEqualTo("4,0,0 from api/solve");
    }

    @Test
    void aWorkerThatFailsIsReplaced() {
        Object outcome = run("""
                const failed = await inPage.inLine(() => inPage.call("thinkAhead", "not a position", 1)).catch(() => "failed");
                return failed + ", then " + (await inPage.answer("solve", '{"heaps":[1,2]}')).json.outcome;
                """);
        assertThat(outcome).isEqualTo("failed, then win");
    }

    private Object run(String script, Object... arguments) {
        page.driver.manage().timeouts().scriptTimeout(Duration.ofMinutes(2));
        page.open("/focal");
        page.sees("#paper", "TO GO FIRST");
        return page.run("return (async () => {" + ENGINES + script + "})()", arguments);
    }
}
