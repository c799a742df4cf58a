package org.nimscope.server;

import java.time.Duration;
import java.util.Locale;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.UriCompliance;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.nimscope.api.Engine;
import org.nimscope.router.Router;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.BadInputException;
import org.nimscope.site.Catalogues;
import org.nimscope.site.Site;
import org.nimscope.solver.Solver;

/** The site and the router, over HTTP. No thread ever waits for a client, so slow ones cannot starve the rest. */
public final class Server implements AutoCloseable {
    static final String POLICY_HEADER = "Content-Security-Policy";

    private static final String POLICY = "default-src 'none'; script-src 'self' " + Site.inlineScriptSource()
            + "; style-src 'self'; img-src 'self'; manifest-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final String API = "api/";
    private static final long TABLE_MEMORY = 1L << 30;
    private static final int THREADS = 250;
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    /** A whole class opening the page at once makes some hundreds of connections. */
    private static final int CONNECTIONS_WAITING = 1024;

    private final org.eclipse.jetty.server.Server jetty =
            new org.eclipse.jetty.server.Server(new QueuedThreadPool(THREADS));
    private final ServerConnector connector = new ServerConnector(jetty);
    private final String basePath;
    private final Guard guard;
    private final ApiHandler api;
    private final SiteHandler site;

    /** Starts listening. */
    public Server(Address address, SiteSettings settings, Solver.Builder solver) {
        this(address, settings, solver, PATIENCE);
    }

    /** The patience is how long a request's body may take. */
    Server(Address address, SiteSettings settings, Solver.Builder solver, Duration patience) {
        // One core is left for the pages and for small tables.
        Solver shared = solver.threads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
                .memory(Math.min(TABLE_MEMORY, Runtime.getRuntime().maxMemory() / 2))
                .build();
        Router router = new Router(new Engine(shared, new SolverQueue(shared)), settings, new Catalogues());
        basePath = address.basePath();
        guard = new Guard(address);
        api = new ApiHandler(router, new Bodies(patience));
        site = new SiteHandler(Site.served(settings));
        jetty.setHandler(new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback done) {
                return answer(request, response, done);
            }
        });
        // What Jetty itself refuses, such as too long an address, is answered in the same form as all else.
        jetty.setErrorHandler((request, response, done) -> {
            String reason = HttpStatus.getMessage(response.getStatus()).toLowerCase(Locale.ROOT);
            ApiHandler.send(Router.Response.refusal(response.getStatus(), reason), response, done);
            return true;
        });
        connector.setHost(address.listenOn().getHostAddress());
        connector.setPort(address.port());
        connector.setAcceptQueueSize(CONNECTIONS_WAITING);
        HttpConfiguration http =
                connector.getConnectionFactory(HttpConnectionFactory.class).getHttpConfiguration();
        http.setSendServerVersion(false);
        // A link whose # was escaped can hold these. No path names anything on a disk, so they can mislead nothing.
        http.setUriCompliance(UriCompliance.DEFAULT.with(
                "escaped links",
                UriCompliance.Violation.AMBIGUOUS_PATH_ENCODING,
                UriCompliance.Violation.AMBIGUOUS_PATH_SEPARATOR));
        jetty.addConnector(connector);
        try {
            jetty.start();
        } catch (Exception failure) {
            close();
            throw new BadInputException("cannot listen on " + connector.getHost() + " port " + address.port()
                    + ": it is busy, or not this machine's to use; choose another --port, or --port 0 for a free one");
        }
    }

    public int port() {
        return connector.getLocalPort();
    }

    @Override
    public void close() {
        try {
            jetty.stop();
        } catch (Exception failure) {
            throw new IllegalStateException("the server did not stop", failure);
        }
    }

    private boolean answer(Request request, Response response, Callback done) {
        response.getHeaders()
                .put(POLICY_HEADER, POLICY)
                .put("X-Content-Type-Options", "nosniff")
                .put("Referrer-Policy", "same-origin");
        try {
            dispatch(request, response, done);
        } catch (RuntimeException failure) {
            ApiHandler.send(ApiHandler.refusalFor(failure), response, done);
        }
        return true;
    }

    private void dispatch(Request request, Response response, Callback done) {
        guard.checkHost(request.getHeaders());
        if (SiteHandler.mendEscapedHash(request, response, done)) {
            return;
        }
        String whole = Request.getPathInContext(request);
        if (whole.startsWith(basePath + API)) {
            guard.checkCaller(request.getHeaders());
            api.handle(whole.substring((basePath + API).length()).replaceFirst("/$", ""), request, response, done);
        } else if (whole.startsWith(basePath)) {
            site.handle(whole.substring(basePath.length()), request, response, done);
        } else if (basePath.equals(whole + "/")) {
            SiteHandler.redirect(whole.substring(whole.lastIndexOf('/') + 1) + "/", request, response, done);
        } else {
            throw new Refusal(404, "the pages are under " + basePath);
        }
    }
}
