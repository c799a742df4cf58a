package org.nimscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.router.SiteSettings;
import org.nimscope.solver.Solver;

/** Other sites, proxies and slow clients. These need headers and timing that an HTTP client would not allow. */
class NetworkTest {
    private static final String BOARD = "{\"heaps\":[1,2,3]}";

    /** Well under the half minute after which the server hangs up on a stalled client. */
    private static final int PATIENCE_MILLISECONDS = 20_000;

    private static Server plain;
    private static Server proxied;

    @BeforeAll
    static void start() {
        plain = new Server(Address.loopback(0), SiteSettings.USUAL, Solver.builder());
        Address behindAProxy =
                new Address(InetAddress.getLoopbackAddress(), 0, List.of("Nim.School.example"), "games/nim");
        proxied = new Server(behindAProxy, SiteSettings.USUAL, Solver.builder());
    }

    @AfterAll
    static void stop() {
        plain.close();
        proxied.close();
    }

    @ParameterizedTest
    @CsvSource({"localhost, 200", "example.org, 403", "localhost.example.org, 403", "nim.school.example, 403"})
    void answersToLoopbackNamesOnly(String host, int status) throws IOException {
        assertThat(send(plain, "GET /", "", "Host: " + host))
                .startsWith("HTTP/1.1 " + status)
                .contains("Content-Security-Policy: default-src 'none'");
    }

    @ParameterizedTest
    @CsvSource({
        "Origin: http://localhost:1955, 200",
        "Accept: */*, 200",
        "Origin: http://example.org, 403",
        "Origin: http://localhost:8080, 403",
        "Origin: null, 403",
        "Sec-Fetch-Site: cross-site, 403"
    })
    void onlyItsOwnPagesAndOtherProgramsMayUseTheApi(String header, int status) throws IOException {
        assertThat(send(plain, "POST /api/solve", BOARD, "Host: localhost:1955", header))
                .startsWith("HTTP/1.1 " + status);
    }

    @ParameterizedTest
    @CsvSource({
        "nim.school.example, https://nim.school.example:8443, 200",
        "127.0.0.1:1955, https://nim.school.example, 200",
        "nim.school.example, https://nim.school.example.org, 403",
        "other.example, https://other.example, 403"
    })
    void aProxyMayKeepTheHostOrChangeIt(String host, String origin, int status) throws IOException {
        assertThat(send(proxied, "POST /games/nim/api/solve", BOARD, "Host: " + host, "Origin: " + origin))
                .startsWith("HTTP/1.1 " + status);
    }

    @ParameterizedTest
    @CsvSource({
        "/games/nim/, 200, <html",
        "/games/nim/focal, 200, <html",
        "/games/nim/focal.html, 200, text/html; charset=utf-8",
        "/games/nim/js/engine/settings.js, 200, hasServer = true",
        "/games/nim/api/settings, 200, presets",
        "/games/nim?kiosk, 302, Location: nim/?kiosk",
        "/games/nim/whirlwind/, 302, Location: ../whirlwind",
        "/games/nim/api/solve, 405, Allow: POST",
        "/games/nim/app.webmanifest, 200, application/manifest+json",
        "/games/nim/%23NIM1abcEND, 302, Location: ./#NIM1abcEND",
        "/games/nim/teach.html%2523NIM1abcEND, 302, Location: ./teach.html#NIM1abcEND",
        "/games/nim/%23drill/v=1&title=A%25, 302, Location: ./../#drill/v=1&title=A%25",
        "/games/nim/%23learn%2F, 302, Location: ./#learn/",
        "/games/nim/%zz, 400, {\"error\":",
        "/games/nim/nothing, 404, no such page",
        "/, 404, /games/nim/"
    })
    void everythingIsUnderTheBasePath(String path, int status, String text) throws IOException {
        assertThat(send(proxied, "GET " + path, "", "Host: nim.school.example"))
                .startsWith("HTTP/1.1 " + status)
                .contains(text);
    }

    @Test
    void aFileThatTheBrowserHasIsNotSentAgain() throws IOException {
        String tag = send(plain, "GET /", "", "Host: localhost")
                .lines()
                .filter(line -> line.startsWith("ETag:"))
                .findFirst()
                .orElseThrow();
        for (String form : List.of("If-None-Match: ", "If-None-Match: W/", "If-None-Match: \"other\", W/")) {
            assertThat(send(plain, "GET /", "", "Host: localhost", tag.replace("ETag: ", form)))
                    .startsWith("HTTP/1.1 304");
        }
        assertThat(send(plain, "GET /", "", "Host: localhost", "If-None-Match: W/\"other\""))
                .startsWith("HTTP/1.1 200");
    }

    @Test
    void aBodyThatStallsIsRefusedAndHungUpOn() throws IOException {
        try (Server hasty =
                        new Server(Address.loopback(0), SiteSettings.USUAL, Solver.builder(), Duration.ofMillis(200));
                Socket socket =
                        raw(hasty, "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")) {
            // Reading to the end returns only once the server has closed the connection.
            assertThat(finish(socket, "{")).startsWith("HTTP/1.1 408").contains("{\"error\":");
        }
    }

    @Test
    void aBadChunkSizeIsABadRequest() throws IOException {
        try (Socket socket =
                raw(plain, "POST /api/solve HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n")) {
            assertThat(finish(socket, "zz\r\n")).startsWith("HTTP/1.1 400").contains("{\"error\":");
        }
    }

    @Test
    void largeStalledBodiesShareALimitAndSmallRequestsGoOn() throws IOException, InterruptedException {
        List<Socket> stalled = new ArrayList<>();
        try (Server server = new Server(Address.loopback(0), SiteSettings.USUAL, Solver.builder())) {
            // Together they are half as much again as the limit.
            for (int i = 0; i < 100; i++) {
                stalled.add(open(server, "POST /api/solve", 250_001, "Host: localhost"));
                try {
                    stalled.get(i).getOutputStream().write(new byte[250_000]);
                } catch (IOException hungUpOn) {
                    // Its refusal is waiting to be read, or was lost with the connection.
                }
            }
            assertThat(send(server, "POST /api/solve", BOARD, "Host: localhost"))
                    .contains("loss");
            assertThat(firstAnswer(stalled)).isEqualTo("HTTP/1.1 503");
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    private static String firstAnswer(List<Socket> sockets) throws IOException, InterruptedException {
        while (true) {
            for (Socket socket : sockets) {
                if (socket.getInputStream().available() > 0) {
                    return new String(socket.getInputStream().readNBytes("HTTP/1.1 200".length()), UTF_8);
                }
            }
            Thread.sleep(10);
        }
    }

    @Test
    void stalledBodiesStarveNobody() throws IOException {
        List<Socket> stalled = new ArrayList<>();
        try {
            for (int i = 0; i < 300; i++) {
                stalled.add(open(plain, "POST /api/solve", BOARD.length(), "Host: localhost"));
                stalled.get(i).getOutputStream().write('{');
            }
            assertThat(send(plain, "GET /", "", "Host: localhost")).startsWith("HTTP/1.1 200");
            assertThat(send(plain, "POST /api/solve", BOARD, "Host: localhost")).contains("loss");
            assertThat(finish(stalled.get(0), BOARD.substring(1))).contains("loss");
        } finally {
            for (Socket socket : stalled) {
                socket.close();
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"https://nim.example, /, --allow-host", "nim.example, /../up, --base-path"})
    void aMistypedAddressIsRefused(String host, String path, String option) {
        assertThatThrownBy(() -> new Address(InetAddress.getLoopbackAddress(), 0, List.of(host), path))
                .hasMessageContaining(option);
    }

    private static String send(Server server, String request, String body, String... headers) throws IOException {
        try (Socket socket = open(server, request, body.length(), headers)) {
            return finish(socket, body);
        }
    }

    private static Socket open(Server server, String request, int length, String... headers) throws IOException {
        return raw(
                server,
                request + " HTTP/1.1\r\nConnection: close\r\nContent-Length: " + length + "\r\n"
                        + String.join("\r\n", headers) + "\r\n\r\n");
    }

    private static Socket raw(Server server, String head) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port());
        socket.setSoTimeout(PATIENCE_MILLISECONDS);
        socket.getOutputStream().write(head.getBytes(UTF_8));
        return socket;
    }

    private static String finish(Socket socket, String body) throws IOException {
        socket.getOutputStream().write(body.getBytes(UTF_8));
        return new String(socket.getInputStream().readAllBytes(), UTF_8);
    }
}
