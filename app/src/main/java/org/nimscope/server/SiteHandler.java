package org.nimscope.server;

import static java.util.Objects.requireNonNullElse;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.nimscope.site.Site;

/** Serves the site's files from memory. */
final class SiteHandler {
    /** The engine's glue code is made at run time, which its worker alone may do. */
    private static final String WORKER_POLICY =
            "default-src 'none'; script-src 'self' 'unsafe-eval'; connect-src 'self'";

    private static final Pattern ESCAPED_HASH = Pattern.compile("%(25)?23");

    private final Map<String, byte[]> files;
    private final Map<String, String> tags = new HashMap<>();

    SiteHandler(Site site) {
        files = site.files();
        files.forEach((path, content) -> tags.put(path, "\"" + Site.fingerprint(content) + "\""));
    }

    /** A page is found with or without its .html. */
    void handle(String path, Request request, Response response, Callback done) {
        if (!List.of("GET", "HEAD").contains(request.getMethod())) {
            response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
            throw new Refusal(405, "pages are fetched with GET");
        }
        String bare = path.replaceFirst("/$", "");
        if (!bare.equals(path) && files.containsKey(bare + ".html")) {
            // The page's own links are relative, and would be sought one folder too deep.
            redirect("../" + bare, request, response, done);
            return;
        }
        String name = path.isEmpty() ? "index.html" : files.containsKey(path) ? path : path + ".html";
        byte[] content = files.get(name);
        if (content == null) {
            throw new Refusal(404, "there is no such page");
        }
        if (name.equals("js/engine/worker.js")) {
            response.getHeaders().put(Server.POLICY_HEADER, WORKER_POLICY);
        }
        response.getHeaders().put(HttpHeader.CACHE_CONTROL, "no-cache").put(HttpHeader.ETAG, tags.get(name));
        // It may list several tags, and a proxy that compresses a file puts W/ before its tag.
        String had = requireNonNullElse(request.getHeaders().get(HttpHeader.IF_NONE_MATCH), "");
        if (had.equals("*") || had.contains(tags.getOrDefault(name, "*"))) {
            response.setStatus(304);
            done.succeeded();
            return;
        }
        String type = name.endsWith(".webmanifest")
                ? "application/manifest+json"
                : MimeTypes.DEFAULTS.getMimeByExtension(name);
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, type.startsWith("text/") ? type + "; charset=utf-8" : type);
        response.write(true, ByteBuffer.wrap(content), done);
    }

    /** Mail filters escape a link's #, which then arrives as part of the path. Returns whether this was such a link. */
    static boolean mendEscapedHash(Request request, Response response, Callback done) {
        String whole = request.getHttpURI().getPathQuery();
        Matcher hash = ESCAPED_HASH.matcher(whole);
        if (!request.getMethod().equals("GET") || !hash.find()) {
            return false;
        }
        String link = whole.substring(hash.end());
        String page = whole.substring(whole.lastIndexOf('/', hash.start()) + 1, hash.start());
        // The link's own slashes, as in drill/, count as folders.
        int depth = page.contains("?") ? 0 : link.split("\\?", -1)[0].split("/", -1).length - 1;
        response.setStatus(302);
        response.getHeaders()
                .put(
                        HttpHeader.LOCATION,
                        "./" + "../".repeat(depth) + page + "#" + link.replaceFirst("(?i)^([a-z]+)%2F", "$1/"));
        done.succeeded();
        return true;
    }

    /** The place is relative, because only the browser knows the address that a proxy has given us. */
    static void redirect(String place, Request request, Response response, Callback done) {
        String query = request.getHttpURI().getQuery();
        response.setStatus(302);
        response.getHeaders().put(HttpHeader.LOCATION, query == null ? place : place + "?" + query);
        done.succeeded();
    }
}
