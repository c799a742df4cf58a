package org.nimscope.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.nimscope.files.GameFile;
import org.nimscope.router.Router;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** Hands requests to the router. */
record ApiHandler(Router router, Bodies bodies) {
    void handle(String route, Request request, Response response, Callback done) {
        List<String> allowed = route.equals("settings") ? List.of("GET", "POST") : List.of("POST");
        if (!allowed.contains(request.getMethod()) && router.routes().contains(route)) {
            response.getHeaders().put(HttpHeader.ALLOW, String.join(", ", allowed));
            throw new Refusal(405, "this route takes a POST");
        }
        CompletableFuture<?> unused = bodies.read(request)
                .thenApply(body -> answer(route, body))
                .exceptionally(wrapped -> refusalFor(requireNonNull(wrapped.getCause())))
                .thenAccept(answer -> send(answer, response, done));
    }

    private Router.Response answer(String route, byte[] body) {
        if (body.length > Router.LONGEST_REQUEST) {
            return Router.tooLong(route);
        }
        return router.answer(route, route.equals(Router.OPEN_RECORD) ? recordIn(body) : new String(body, UTF_8));
    }

    private static String recordIn(byte[] body) {
        try {
            return GameFile.text(new ByteArrayInputStream(body));
        } catch (IOException notFromMemory) {
            throw new UncheckedIOException(notFromMemory);
        }
    }

    static Router.Response refusalFor(Throwable failure) {
        if (failure instanceof Refusal refusal) {
            return Router.Response.refusal(refusal.status, refusal.getMessage());
        }
        if (failure instanceof BadInputException bad) {
            return Router.Response.refusal(400, bad.getMessage());
        }
        System.err.println("nimscope: a request failed; please report it: " + UserText.printable(failure.toString()));
        return Router.Response.refusal(
                500, "internal error: " + failure.getClass().getSimpleName());
    }

    static void send(Router.Response answer, Response response, Callback done) {
        response.setStatus(answer.status());
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/json");
        if (answer.status() == 408) {
            response.getHeaders().put(HttpHeader.CONNECTION, "close");
        }
        if (answer.status() == 503) {
            response.getHeaders().put(HttpHeader.RETRY_AFTER, "1");
        }
        Content.Sink.write(response, true, answer.json() + "\n", done);
    }
}
