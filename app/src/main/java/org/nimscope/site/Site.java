package org.nimscope.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.nimscope.router.SiteSettings;

/** The pages and all that they need, by path from the top of the site. Every .html file at the top is a page. */
public final class Site {
    /** Lists the files, with a version that changes whenever one of them does. */
    public static final String MANIFEST = "nimscope-files.json";

    static final String ENGINE = "wasm/engine.wasm";
    private static final String RESOURCES = "/org/nimscope/pages/";
    static final String NOTICES = "THIRD-PARTY-NOTICES.txt";

    private final SortedMap<String, byte[]> files;

    private Site(SortedMap<String, byte[]> files) {
        this.files = Collections.unmodifiableSortedMap(files);
    }

    /** Returns the site for {@code serve}, whose pages may ask the server for a proof. */
    public static Site served(SiteSettings settings) {
        return of(settings, true);
    }

    /** Returns the site for a plain file server. */
    public static Site alone(SiteSettings settings) {
        return of(settings, false);
    }

    /** Returns the same files, with a manifest of them all. */
    public static Site of(Map<String, byte[]> contents) {
        SortedMap<String, byte[]> files = new TreeMap<>(contents);
        files.remove(MANIFEST);
        files.put(MANIFEST, Manifest.write(files, Map.of()));
        return new Site(files);
    }

    private static Site of(SiteSettings settings, boolean hasServer) {
        Map<String, byte[]> files = resources(RESOURCES + "web");
        files.put(NOTICES, resource("/META-INF/" + NOTICES));
        files.keySet().removeIf(path -> path.endsWith(".d.ts"));
        Map<String, String> pages = new TreeMap<>(Pages.of(settings.kiosk()));
        // The markup and the scripts each name the build, so that a page can tell when a cache has mixed two.
        String build = fingerprint(
                (files.values().stream().map(Site::fingerprint).toList() + pages.toString()).getBytes(UTF_8));
        String module = "export const settings = " + settings.toJson() + ";\nexport const hasServer = " + hasServer
                + ";\nexport const languages = " + Catalogues.namesAmong(files.keySet()) + ";\nexport const build = \""
                + build + "\";\n";
        pages.forEach((path, html) -> files.put(
                path,
                html.replace("content=\"BUILD\"", "content=\"" + build + "\"").getBytes(UTF_8)));
        files.put("js/engine/settings.js", module.getBytes(UTF_8));
        return of(files);
    }

    public SortedMap<String, byte[]> files() {
        return files;
    }

    public boolean hasEngine() {
        return files.containsKey(ENGINE);
    }

    /** Returns a short name for some bytes, which any change to them changes. */
    public static String fingerprint(byte[] content) {
        return HexFormat.of().formatHex(sha256(content), 0, 12);
    }

    /** Returns how a content security policy names the one script that stands inside the pages. */
    public static String inlineScriptSource() {
        return "'sha256-" + Base64.getEncoder().encodeToString(sha256(Pages.INLINE_SCRIPT.getBytes(UTF_8))) + "'";
    }

    private static byte[] sha256(byte[] content) {
        try {
            return MessageDigest.getInstance("SHA-256").digest(content);
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }

    static boolean has(String path) {
        return Site.class.getResource(RESOURCES + path) != null;
    }

    static String text(String path) {
        return new String(resource(RESOURCES + path), UTF_8);
    }

    private static byte[] resource(String name) {
        try (InputStream in = requireNonNull(Site.class.getResourceAsStream(name), name)) {
            return in.readAllBytes();
        } catch (IOException unreadable) {
            throw new IllegalStateException("cannot read " + name, unreadable);
        }
    }

    /** Reads a folder of the class path, which is in a jar except in the project's own tests. */
    private static Map<String, byte[]> resources(String folder) {
        URL url = requireNonNull(Site.class.getResource(folder));
        try {
            if (url.openConnection() instanceof JarURLConnection inJar) {
                try (FileSystem jar =
                        FileSystems.newFileSystem(Path.of(inJar.getJarFileURL().toURI()))) {
                    return filesUnder(jar.getPath(folder));
                }
            }
            return filesUnder(Path.of(url.toURI()));
        } catch (IOException | URISyntaxException unreadable) {
            throw new IllegalStateException("cannot read the pages", unreadable);
        }
    }

    private static Map<String, byte[]> filesUnder(Path folder) throws IOException {
        Map<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> all = Files.walk(folder)) {
            for (Path file : all.filter(Files::isRegularFile).toList()) {
                files.put(folder.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
        }
        return files;
    }
}
