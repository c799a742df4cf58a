package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.batch.BoardFile;
import org.nimscope.batch.BoardFile.Layout;
import org.nimscope.batch.BoardSource;
import org.nimscope.batch.CountedLayout;
import org.nimscope.files.TextLines;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;
import picocli.CommandLine.Option;

/** The options that say how to read a board file, where the file itself leaves doubt. */
final class FileOptions {
    @Option(
            names = "--heap-columns",
            paramLabel = "COLUMN",
            split = ",",
            description = "The file's columns of heaps, by heading or by number from 1, as in left,right or 2,3.")
    List<String> heapColumns = new ArrayList<>();

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's encoding, such as windows-1252.")
    @Nullable
    String encoding;

    @Option(
            names = "--counted",
            description = "The file has the number of boards, then each board's number of heaps and its heaps.")
    boolean counted;

    @Option(
            names = "--layout",
            paramLabel = "L",
            description =
                    "How the file is laid out: lines, each a board as it stands; skip-first, where the first is not; counted; or counted-each, a count and its heaps, again and again until a 0.")
    @Nullable
    String layout;

    /** Refuses options that contradict each other, or that describe a file when none was given. */
    void check(@Nullable Path file) {
        if (layout != null
                && !List.of("lines", "skip-first", "counted", "counted-each").contains(layout)) {
            throw new BadInputException(
                    "--layout takes lines, skip-first, counted or counted-each, not " + UserText.quote(layout));
        }
        if (counted && layout != null && !layout.equals("counted")) {
            throw new BadInputException("--counted and --layout " + layout + " are different layouts; choose one");
        }
        if (isCounted() && !heapColumns.isEmpty()) {
            throw new BadInputException("a counted layout has no columns; leave out --heap-columns");
        }
        if (heapColumns.stream().distinct().count() < heapColumns.size()) {
            throw new BadInputException("--heap-columns names a column twice; name each once");
        }
        String given = counted
                ? "--counted"
                : layout != null ? "--layout" : encoding != null ? "--encoding" : "--heap-columns";
        if (file == null && (counted || layout != null || encoding != null || !heapColumns.isEmpty())) {
            throw new BadInputException(given + " describes a file; add --file F, or --file - for standard input");
        }
    }

    private boolean isCounted() {
        return counted || (layout != null && layout.startsWith("counted"));
    }

    /** Opens a file of boards, where {@code -} is standard input. */
    BoardSource open(Invocation invocation, Path file, Ruleset rules, Runnable beforeWaiting) throws IOException {
        boolean piped = file.toString().equals("-");
        Charset charset = encoding != null ? named(encoding) : UTF_8;
        // A pipe can be read only once, so it is taken for UTF-8.
        if (encoding == null && !piped && Files.isRegularFile(file) && Files.size(file) > 0) {
            try (InputStream bytes = TextLines.open(file)) {
                charset = TextLines.encodingOf(bytes);
            }
        }
        InputStream in = piped ? invocation.prompter().input() : TextLines.open(file);
        TextLines lines = new TextLines(in, charset, TextLines.LONGEST_LINE);
        Layout stated = layout == null ? Layout.UNSTATED : layout.equals("lines") ? Layout.LINES : Layout.SKIP_FIRST;
        BoardSource source = isCounted()
                ? new CountedLayout(lines, beforeWaiting, rules, !"counted-each".equals(layout))
                : new BoardFile(lines, beforeWaiting, rules, stated, heapColumns);
        // Heaps read alike in all of these encodings, but only Unicode can be told surely from the others.
        if (encoding == null && !charset.name().startsWith("UTF")) {
            invocation.note("the file was read as " + charset.name()
                    + "; if its labels look wrong, name its encoding, as with --encoding windows-1252");
        }
        return source;
    }

    private static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new BadInputException(
                    "there is no encoding " + UserText.quote(name) + "; try UTF-8, UTF-16 or windows-1252");
        }
    }
}
