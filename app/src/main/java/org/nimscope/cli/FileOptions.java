package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.batch.BoardFile;
import org.nimscope.batch.BoardSource;
import org.nimscope.batch.CountWatch;
import org.nimscope.batch.CountedLayout;
import org.nimscope.files.TextLines;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.words.UserText;
import picocli.CommandLine.Option;

/** The options that overrule what the reader of a board file would decide by itself. */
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
                    "How the file is laid out: lines (the default), counted, or counted-each, which is a count and its heaps, again and again until a 0.")
    @Nullable
    String layout;

    /** Refuses options that contradict each other, or that describe a file when none was given. */
    void check(@Nullable Path file) {
        if (layout != null && !List.of("lines", "counted", "counted-each").contains(layout)) {
            throw new BadInputException("--layout takes lines, counted or counted-each, not " + UserText.quote(layout));
        }
        if (counted && layout != null && !layout.equals("counted")) {
            throw new BadInputException("--counted and --layout " + layout + " are different layouts; choose one");
        }
        if (!heapColumns.isEmpty() && (counted || (layout != null && !layout.equals("lines")))) {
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

    /** Opens a file of boards, where {@code -} is standard input. */
    Opened open(Invocation invocation, Path file, Rules rules, Runnable beforeWaiting) {
        boolean piped = file.toString().equals("-");
        Charset charset = encoding != null ? named(encoding) : piped ? UTF_8 : TextLines.encodingOf(file);
        InputStream in = piped ? invocation.prompter().input() : TextLines.open(file);
        TextLines lines = new TextLines(in, charset, TextLines.LONGEST_LINE, beforeWaiting);
        BoardSource source = new BoardFile(lines, rules, heapColumns, invocation::note);
        if (counted || (layout != null && !layout.equals("lines"))) {
            source = new CountedLayout(lines, rules, counted || "counted".equals(layout));
        } else if (layout == null && heapColumns.isEmpty()) {
            source = new CountWatch(source, invocation::note);
        }
        return new Opened(lines, source, () -> {
            // UTF-8 and UTF-16 are told surely. The rest are guessed from how often each byte comes.
            boolean guessed = encoding == null && !charset.name().startsWith("UTF") && lines.isBeyondAscii();
            if (guessed || lines.isGarbled()) {
                invocation.note("the file was read as " + charset.name()
                        + "; if its labels look wrong, name its encoding, as with --encoding windows-1252");
            }
        });
    }

    private static Charset named(String name) {
        try {
            return Charset.forName(name);
        } catch (IllegalArgumentException unknown) {
            throw new BadInputException(
                    "there is no encoding " + UserText.quote(name) + "; try UTF-8, UTF-16 or windows-1252");
        }
    }

    record Opened(TextLines lines, BoardSource source, Runnable noteEncoding) implements Closeable {
        @Override
        public void close() throws IOException {
            if (lines.number() > 0) {
                noteEncoding.run();
            }
            lines.close();
        }
    }
}
