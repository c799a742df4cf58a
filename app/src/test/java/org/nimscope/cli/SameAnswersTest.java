package org.nimscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.router.SiteSettings;
import org.nimscope.server.Address;
import org.nimscope.server.Server;
import org.nimscope.solver.Solver;

/** The terminal and the server are fronts on one layer, so they must agree. */
class SameAnswersTest extends CommandTest {
    private static Server server;

    @BeforeAll
    static void start() {
        server = new Server(Address.loopback(0), SiteSettings.USUAL, Solver.builder());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            5 6 7                                        | {"heaps":[5,6,7]}
            --misere --explain 1 1 1                     | {"heaps":[1,1,1],"misere":true,"explain":true}
            --max-take 3 --max-heaps 2 --explain 1 1 1 4 | {"heaps":[1,1,1,4],"maxTake":3,"maxHeaps":2,"explain":true}
            999999999999999999 1                         | {"heaps":[999999999999999999,1]}
            """)
    void theServerSolvesAsTheCommandDoes(String arguments, String request) {
        assertThat(post("solve", request))
                .isEqualTo(run("solve --json " + arguments).succeeded().out());
    }

    private static String post(String route, String body) {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + server.port() + "/api/" + route))
                .POST(HttpRequest.BodyPublishers.ofString(body))
                .build();
        return HttpClient.newHttpClient()
                .sendAsync(request, HttpResponse.BodyHandlers.ofString())
                .join()
                .body();
    }
}
