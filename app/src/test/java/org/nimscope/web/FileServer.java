package org.nimscope.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;

/** A plain file server, which knows nothing of nimscope, nor even of the WebAssembly file type. */
final class FileServer implements AutoCloseable {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    static {
        // Otherwise each small file waits 40 ms between its headers and its body, and a page has dozens.
        System.setProperty("sun.net.httpserver.nodelay", "true");
    }

    private final Path root;
    private final HttpServer server;
    private final int port;
    private final List<String> missing = new CopyOnWriteArrayList<>();
    private final AtomicInteger failuresLeft = new AtomicInteger();
    private final Map<String, String> onlyOnce = new ConcurrentHashMap<>();
    private volatile String failingPath = "";
    private volatile int failingStatus;

    FileServer(Path root, int port) throws IOException {
        this.root = root;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
        server.createContext("/", this::send);
        server.start();
        this.port = server.getAddress().getPort();
    }

    int port() {
        return port;
    }

    /** Returns the paths that were asked for in vain. */
    List<String> missing() {
        return missing;
    }

    /** Answers the next requests for one file with a status and an empty page. */
    void fail(String path, int status, int times) {
        failingPath = "/" + path;
        failingStatus = status;
        failuresLeft.set(times);
    }

    void answerOnce(String path, String text) {
        onlyOnce.put("/" + path, text);
    }

    int failuresLeft() {
        return failuresLeft.get();
    }

    String address(String path) {
        return "http://127.0.0.1:" + port + "/" + path;
    }

    private void send(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath().replaceFirst("/$", "/index.html");
            if (path.equals(failingPath) && failuresLeft.get() > 0) {
                failuresLeft.decrementAndGet();
                exchange.getResponseHeaders().add("Content-Type", "text/html");
                exchange.sendResponseHeaders(failingStatus, -1);
                return;
            }
            Path file = root.resolve(path.substring(1));
            if (!Files.isRegularFile(file)) {
                missing.add(path);
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            exchange.getResponseHeaders()
                    .add(
                            "Content-Type",
                            TYPES.getOrDefault(path.replaceFirst(".*\\.", ""), "application/octet-stream"));
            String instead = onlyOnce.remove(path);
            byte[] content = instead != null ? instead.getBytes(UTF_8) : Files.readAllBytes(file);
            exchange.sendResponseHeaders(200, content.length);
            exchange.getResponseBody().write(content);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
