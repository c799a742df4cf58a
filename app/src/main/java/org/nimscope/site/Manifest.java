package org.nimscope.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.router.Router;
import org.nimscope.rules.BadInputException;

/** The list of a site's files. A browser copies the site by it, and an update knows by it which files are still ours. */
final class Manifest {
    private static final String FORMAT = "nimscope-site";

    /** Version 2 added each file's fingerprint. */
    private static final int VERSION = 2;

    /** Our own paths are this plain, so nothing that a manifest lists can lie outside its folder. */
    private static final Pattern PLAIN_PATH = Pattern.compile("([\\w-]+/)*[\\w-]+\\.[\\w.]+");

    private Manifest() {}

    /** The files {@code beside} the site are written with it, but are not for a browser's copy. */
    static byte[] write(Map<String, byte[]> site, Map<String, byte[]> beside) {
        SortedMap<String, String> prints = new TreeMap<>();
        site.forEach((path, content) -> prints.put(path, Site.fingerprint(content)));
        JsonObject manifest = Json.objectInLines()
                .put("format", FORMAT)
                .put("version", VERSION)
                .put("edition", edition(prints))
                .putTexts("files", List.copyOf(prints.keySet()));
        beside.forEach((path, content) -> prints.put(path, Site.fingerprint(content)));
        JsonObject fingerprints = Json.object();
        prints.forEach(fingerprints::put);
        return manifest.put("fingerprints", fingerprints).toString().getBytes(UTF_8);
    }

    private static String edition(SortedMap<String, String> prints) {
        String all = prints.entrySet().stream()
                .map(file -> file.getKey() + " " + file.getValue())
                .collect(Collectors.joining("\n"));
        return Site.fingerprint(all.getBytes(UTF_8));
    }

    /** Returns the files in a folder that are still as an earlier run wrote them. */
    static List<String> unchangedIn(Path folder) throws IOException {
        Path file = folder.resolve(Site.MANIFEST);
        if (!Files.isRegularFile(file) || Files.size(file) > Router.LONGEST_REQUEST) {
            return List.of();
        }
        SortedMap<String, String> now = new TreeMap<>();
        try {
            Fields manifest = Json.read(new String(Files.readAllBytes(file), UTF_8), "the manifest");
            if (!manifest.text("format").equals(FORMAT)) {
                return List.of();
            }
            boolean isVersion1 = !manifest.has("fingerprints");
            for (String path : isVersion1
                    ? manifest.texts("files")
                    : manifest.object("fingerprints").names()) {
                if (PLAIN_PATH.matcher(path).matches() && Files.isRegularFile(folder.resolve(path), NOFOLLOW_LINKS)) {
                    now.put(path, Site.fingerprint(Files.readAllBytes(folder.resolve(path))));
                }
            }
            if (!isVersion1) {
                Fields then = manifest.object("fingerprints");
                now.entrySet().removeIf(print -> !print.getValue().equals(then.text(print.getKey())));
                return Stream.concat(now.keySet().stream(), Stream.of(Site.MANIFEST))
                        .toList();
            }
            if (edition(now).equals(manifest.text("edition"))) {
                // The edition does not cover the one file. But the manifest was written after it, and an edit is later.
                boolean isNewer = folder.resolve(OneFile.NAME).toFile().lastModified()
                        > file.toFile().lastModified();
                Stream<String> others = isNewer ? Stream.of(Site.MANIFEST) : Stream.of(Site.MANIFEST, OneFile.NAME);
                return Stream.concat(now.keySet().stream(), others).toList();
            }
        } catch (BadInputException somebodyElses) {
            return List.of();
        }
        throw new BadInputException("a file in " + folder + " was edited or removed since an earlier nimscope wrote it,"
                + " and its list does not show which, so nothing was changed; name a new folder");
    }
}
