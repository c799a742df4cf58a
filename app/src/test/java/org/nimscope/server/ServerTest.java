package org.nimscope.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ServerTest {
    private static final HttpClient CLIENT = HttpClient.newHttpClient();
    private static Server server;

    @BeforeAll
    static void start() {
        server = serve(0);
    }

    private static Server serve(int port) {
        return new Server(Address.loopback(port), SiteSettings.USUAL, Solver.builder());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void refusesWhatIsPastItsLimits() {
        assertThat(post("solve", "{").statusCode()).isEqualTo(400);
        assertThat(post("solve", " ".repeat(256 * 1024 + 1)).statusCode()).isEqualTo(413);
    }

    @Test
    void aBusyPortGetsAClearMessage() {
        assertThatThrownBy(() -> serve(server.port()))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("choose another --port");
    }

    @Test
    void fiftyPlayersAtOnceAllFinishTheirGames() throws Exception {
        ExecutorService players = Executors.newFixedThreadPool(50);
        try {
            for (Future<String> result : players.invokeAll(IntStream.range(0, 50)
                    .<Callable<String>>mapToObj(seed -> () -> playPerfectly(seed))
                    .toList())) {
                assertThat(result.get()).isEqualTo("You win");
            }
        } finally {
            players.shutdown();
        }
    }

    private static String playPerfectly(int seed) {
        JsonNode game = json(post("game/new", "{'heaps':[3,5,9],'level':'hard','seed':" + seed + "}"));
        while (game.get("result").isNull()) {
            String link = "{'link':" + game.get("link");
            game = json(
                    game.get("computerToMove").booleanValue()
                            ? post("game/reply", link + "}")
                            : post(
                                    "game/move",
                                    link + ",'take':"
                                            + json(post("solve", "{'heaps':" + game.at("/position/heaps") + "}"))
                                                    .get("take")
                                            + "}"));
        }
        return game.get("result").stringValue();
    }

    @Test
    void aKioskOffersNoFilesAndOpensWithItsOwnRules() {
        String link = "{'link':'v=1&heaps=1,2'}";
        assertThat(post("game/record", link).statusCode()).isEqualTo(200);
        try (Server kiosk = new Server(
                Address.loopback(0), new SiteSettings(true, Rules.PLAIN.withMisere(true)), Solver.builder())) {
            assertThat(post(kiosk, "game/record", link).statusCode()).isEqualTo(404);
            assertThat(post(kiosk, "game/new", "{}").body()).contains("heaps=5,6,7&misere=1");
        }
    }

    private static HttpResponse<String> post(String route, String body) {
        return post(server, route, body);
    }

    private static HttpResponse<String> post(Server to, String route, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + to.port() + "/api/" + route))
                .POST(HttpRequest.BodyPublishers.ofString(body.replace('\'', '"')))
                .build();
        return CLIENT.sendAsync(request, HttpResponse.BodyHandlers.ofString()).join();
    }

    private static JsonNode json(HttpResponse<String> response) {
        return JsonMapper.shared().readTree(response.body());
    }
}
