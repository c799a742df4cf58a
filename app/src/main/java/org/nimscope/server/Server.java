package org.nimscope.server;

import java.io.IOException;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.EagerContentHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.nimscope.api.Engine;
import org.nimscope.router.Router;
import org.nimscope.router.SiteSettings;
import org.nimscope.rules.BadInputException;
import org.nimscope.site.Site;
import org.nimscope.solver.Solver;

/** The site and the router, over HTTP. No thread ever waits for a client, so slow ones cannot starve the rest. */
public final class Server implements AutoCloseable {
    static final String POLICY_HEADER = "Content-Security-Policy";

    private static final String POLICY =
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
    private static final String API = "api/";
    private static final long TABLE_MEMORY = 1L << 30;
    private static final int THREADS = 250;

    /** A whole class opening the page at once makes some hundreds of connections. */
    private static final int CONNECTIONS_WAITING = 1024;

    private final org.eclipse.jetty.server.Server jetty =
            new org.eclipse.jetty.server.Server(new QueuedThreadPool(THREADS));
    private final ServerConnector connector = new ServerConnector(jetty);

    /** Starts listening. */
    public Server(Address address, SiteSettings settings, Solver.Builder solver) {
        // One core is left for the pages and for small tables.
        Solver shared = solver.threads(Math.max(1, Runtime.getRuntime().availableProcessors() - 1))
                .memory(Math.min(TABLE_MEMORY, Runtime.getRuntime().maxMemory() / 2))
                .build();
        Router router = new Router(new Engine(shared, new SolverQueue(shared)), settings);
        Handler requests = new Requests(address, new ApiHandler(router), new SiteHandler(Site.served(settings)));
        // Holds a request back, on no thread, until its body has come or has passed the limit.
        jetty.setHandler(new EagerContentHandler(
                requests, new EagerContentHandler.RetainedContentLoaderFactory(Router.LONGEST_REQUEST + 1L, 0, false)));
        connector.setHost(address.listenOn().getHostAddress());
        connector.setPort(address.port());
        connector.setAcceptQueueSize(CONNECTIONS_WAITING);
        connector
                .getConnectionFactory(HttpConnectionFactory.class)
                .getHttpConfiguration()
                .setSendServerVersion(false);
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

    private static final class Requests extends Handler.Abstract {
        private final String basePath;
        private final Guard guard;
        private final ApiHandler api;
        private final SiteHandler site;

        Requests(Address address, ApiHandler api, SiteHandler site) {
            basePath = address.basePath();
            guard = new Guard(address);
            this.api = api;
            this.site = site;
        }

        @Override
        public boolean handle(Request request, Response response, Callback done) {
            response.getHeaders()
                    .put(POLICY_HEADER, POLICY)
                    .put("X-Content-Type-Options", "nosniff")
                    .put("Referrer-Policy", "same-origin");
            try {
                dispatch(request, response, done);
            } catch (Refusal refusal) {
                ApiHandler.send(Router.Response.refusal(refusal.status(), refusal.getMessage()), response, done);
            } catch (BadInputException bad) {
                ApiHandler.send(Router.Response.refusal(400, bad.getMessage()), response, done);
            } catch (IOException stalled) {
                ApiHandler.send(
                        Router.Response.refusal(408, "the request did not arrive whole; send it again"),
                        response,
                        done);
            } catch (RuntimeException bug) {
                ApiHandler.send(
                        Router.Response.refusal(
                                500, "internal error: " + bug.getClass().getSimpleName()),
                        response,
                        done);
            }
            return true;
        }

        private void dispatch(Request request, Response response, Callback done) throws IOException {
            guard.checkHost(request.getHeaders());
            String whole = Request.getPathInContext(request);
            if (basePath.equals(whole + "/")) {
                SiteHandler.redirect(whole.substring(whole.lastIndexOf('/') + 1) + "/", request, response, done);
                return;
            }
            if (!whole.startsWith(basePath)) {
                throw new Refusal(404, "the pages are under " + basePath);
            }
            String path = whole.substring(basePath.length());
            if (path.startsWith(API)) {
                guard.checkCaller(request.getHeaders());
                ApiHandler.send(
                        api.answer(path.substring(API.length()).replaceFirst("/$", ""), request), response, done);
            } else {
                site.handle(path, request, response, done);
            }
        }
    }
}
