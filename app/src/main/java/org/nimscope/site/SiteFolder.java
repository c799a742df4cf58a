package org.nimscope.site;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nimscope.disk.AtomicFile;
import org.nimscope.files.FileErrors;
import org.nimscope.rules.BadInputException;

/** Writes the site into a folder that may hold other people's files. The manifest there says which are ours. */
public final class SiteFolder {
    private SiteFolder() {}

    /** Writes the files and nimscope.html, or nothing at all if that would overwrite a file that is not as we wrote it. */
    public static void write(Site site, Path folder) {
        if (!site.hasEngine()) {
            throw new BadInputException("this jar was built without the pages' engine; build it with ./mvnw package");
        }
        try {
            Map<String, byte[]> files = new LinkedHashMap<>(site.files());
            files.remove(Site.MANIFEST);
            Map<String, byte[]> oneFile = Map.of(OneFile.NAME, OneFile.of(site));
            byte[] manifest = Manifest.write(files, oneFile);
            files.putAll(oneFile);
            // The manifest goes last: a visitor's browser copies the site when it sees a new one.
            files.put(Site.MANIFEST, manifest);
            List<String> earlier = Manifest.unchangedIn(folder);
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                checkPlace(folder, file.getKey(), file.getValue(), earlier);
            }
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                Path target = folder.resolve(file.getKey());
                Files.createDirectories(requireNonNull(target.toAbsolutePath().getParent()));
                AtomicFile.write(
                        target, channel -> Channels.newOutputStream(channel).write(file.getValue()));
            }
            for (String path : earlier) {
                if (!files.containsKey(path)) {
                    Files.delete(folder.resolve(path));
                }
            }
        } catch (IOException failure) {
            throw new BadInputException("cannot write the site in " + folder + ": " + FileErrors.cause(failure));
        }
    }

    private static void checkPlace(Path folder, String path, byte[] content, List<String> earlier) throws IOException {
        Path target = folder.resolve(path);
        for (Path above = target.getParent(); above != null; above = above.getParent()) {
            if (Files.exists(above) && !Files.isDirectory(above)) {
                throw new BadInputException(above + " is a file, where a folder is needed; name another folder");
            }
        }
        // A file with the very same bytes is one of a run that was cut short before its manifest.
        boolean ours = Files.isRegularFile(target, NOFOLLOW_LINKS)
                && (earlier.contains(path)
                        || (Files.size(target) == content.length
                                && Arrays.equals(Files.readAllBytes(target), content)));
        if (!ours && Files.exists(target, NOFOLLOW_LINKS)) {
            throw new BadInputException(
                    target
                            + " was edited, or not written by nimscope, so nothing was changed; move it, or name another folder");
        }
    }
}
