package org.nimscope.files;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import org.nimscope.rules.BadInputException;

/**
 * Numbered lines of text. Unlike {@code BufferedReader}, it refuses an endless line and says when it is about to wait,
 * so that another program can converse through it.
 */
public final class TextLines implements Closeable {
    /** Room for the largest board: a million heaps of 19 digits, quoted and separated. */
    public static final int LONGEST_LINE = 24_000_000;

    /** Plenty to tell an encoding by. What is ASCII so far is read as UTF-8. */
    private static final int SAMPLED_BYTES = 64 << 10;

    private final Reader text;
    private final int longest;
    private final char[] buffer = new char[1 << 15];
    private int position;
    private int filled;
    private boolean afterReturn;
    private long number;

    /** A read into the buffer that {@link #comesWithin} began, and gave up waiting for. */
    private @Nullable FutureTask<Integer> reading;

    public TextLines(InputStream in, Charset encoding, int longest) {
        text = new InputStreamReader(in, encoding);
        this.longest = longest;
    }

    /** Returns the encoding that some bytes were saved in. Windows-1252 is Excel's in western Europe and the Americas. */
    public static Charset encodingOf(InputStream bytes) throws IOException {
        String name = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes.readNBytes(SAMPLED_BYTES)));
        try {
            // GB18030 is GBK but for rare signs that it writes with digits. It would swallow the heaps of "n°1,1,2".
            return Charset.forName(
                    name == null
                            ? "windows-1252"
                            : name.replace("GB18030", "GBK").replace("US-ASCII", "UTF-8"));
        } catch (UnsupportedCharsetException encodingThatJavaLacks) {
            throw notText();
        }
    }

    /** Opens the bytes of a file that a user named, or refuses it with the cause. */
    public static InputStream open(Path file) {
        if (Files.isDirectory(file)) {
            throw new BadInputException(file + " is a folder; name a file in it");
        }
        try {
            return Files.newInputStream(file);
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + file + ": " + FileErrors.cause(failure));
        }
    }

    /** Returns all the text of a short file, in the encoding that it was saved in. {@code tooLong} is the refusal. */
    public static String whole(InputStream in, int mostBytes, String tooLong) throws IOException {
        byte[] bytes = in.readNBytes(mostBytes + 1);
        if (bytes.length > mostBytes) {
            throw new BadInputException(tooLong);
        }
        Charset encoding = encodingOf(new ByteArrayInputStream(bytes));
        TextLines lines = new TextLines(new ByteArrayInputStream(bytes), encoding, bytes.length);
        StringJoiner whole = new StringJoiner("\n");
        for (String line = lines.next(() -> {}); line != null; line = lines.next(() -> {})) {
            whole.add(line);
        }
        return whole.toString();
    }

    /** Returns the number of the line last returned, counting from 1. */
    public long number() {
        return number;
    }

    /**
     * Returns the next line, or null at the end. A binary file or an endless line is refused.
     *
     * @param beforeWaiting runs before each read that may block, which is the moment to flush answers
     */
    public @Nullable String next(Runnable beforeWaiting) throws IOException {
        StringBuilder soFar = null;
        while (hasBuffered() || filled >= 0) {
            if (position == filled) {
                beforeWaiting.run();
                fill(Long.MAX_VALUE);
                continue;
            }
            int start = position;
            position = endOfLine(start);
            int length = position - start;
            if (length + (soFar == null ? 0 : soFar.length()) > longest) {
                throw new BadInputException(
                        "line " + (number + 1) + " is longer than " + longest + " characters; is this the right file?");
            }
            String part = new String(buffer, start, length);
            if (position < filled) {
                afterReturn = buffer[position++] == '\r';
                return counted(soFar == null ? part : soFar.append(part).toString());
            }
            soFar = soFar == null ? new StringBuilder(part) : soFar.append(part);
        }
        return soFar == null ? null : counted(soFar.toString());
    }

    /** Returns whether another line begins, or the text ends, within that time. If not, its writer has paused. */
    public boolean comesWithin(long milliseconds) throws IOException {
        while (!hasBuffered() && filled >= 0) {
            if (reading == null && !text.ready()) {
                // Only a read tells the end of a pipe from a pause, and a read cannot be given a time limit.
                reading = new FutureTask<>(() -> text.read(buffer));
                Thread reader = new Thread(reading, "input");
                reader.setDaemon(true);
                reader.start();
            }
            if (!fill(milliseconds)) {
                return false;
            }
        }
        return true;
    }

    /** The line feed after a carriage return does not count, since it begins no line. */
    private boolean hasBuffered() {
        if (afterReturn && position < filled) {
            position += buffer[position] == '\n' ? 1 : 0;
            afterReturn = false;
        }
        return position < filled;
    }

    private int endOfLine(int start) {
        int end = start;
        while (end < filled && buffer[end] != '\n' && buffer[end] != '\r') {
            end++;
        }
        return end;
    }

    private String counted(String line) {
        number++;
        // Joined files carry a byte-order mark on later lines too, and DOS ends a file with Ctrl-Z.
        return line.startsWith("\uFEFF") || line.startsWith("\u001A") ? line.substring(1) : line;
    }

    /** Returns false if a read that was already under way is still waiting after that time. */
    private boolean fill(long milliseconds) throws IOException {
        try {
            filled = reading == null ? text.read(buffer) : reading.get(milliseconds, MILLISECONDS);
        } catch (TimeoutException paused) {
            return false;
        } catch (ExecutionException | InterruptedException failure) {
            throw new IOException(failure.getCause());
        }
        reading = null;
        position = 0;
        if (number == 0 && filled > 0 && new String(buffer, 0, filled).indexOf('\0') >= 0) {
            throw notText();
        }
        return true;
    }

    private static BadInputException notText() {
        return new BadInputException(
                "this is a binary file, or text in an encoding that cannot be told; save it as text or CSV in UTF-8");
    }

    @Override
    public void close() throws IOException {
        // A read that is under way holds the reader until its writer goes on.
        if (reading == null) {
            text.close();
        }
    }
}
