package org.nimscope.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.ReaderFactory;
import org.mozilla.universalchardet.UniversalDetector;
import org.nimscope.rules.BadInputException;

/**
 * Numbered lines of text. Unlike {@code BufferedReader}, it refuses an endless line and says when it is about to wait,
 * so that another program can converse through it.
 */
public final class TextLines implements Closeable {
    /** Room for the largest board: a million heaps of 19 digits, quoted and separated. */
    public static final int LONGEST_LINE = 24_000_000;

    /** What Excel saves in western Europe and the Americas. */
    private static final Charset USUAL = Charset.forName("windows-1252");

    /** Text has next to no control bytes. A file with more than this, and more than one in 50, is binary. */
    private static final int STRAY_CONTROLS = 3;

    /** Plenty to tell an encoding by. Looking at all of a million boards would take a fifth of their time. */
    private static final int SAMPLED_BYTES = 64 << 10;

    private final Reader text;
    private final int longest;
    private final Runnable beforeWaiting;
    private final char[] buffer = new char[1 << 15];
    private int position;
    private int filled;
    private boolean afterReturn;
    private long number;
    private boolean begun;
    private boolean beyondAscii;
    private boolean garbled;

    /** {@code beforeWaiting} runs before each read that may block, which is the moment to flush answers. */
    public TextLines(InputStream in, Charset encoding, int longest, Runnable beforeWaiting) {
        this(new InputStreamReader(in, encoding), longest, beforeWaiting);
    }

    private TextLines(Reader text, int longest, Runnable beforeWaiting) {
        this.text = text;
        this.longest = longest;
        this.beforeWaiting = beforeWaiting;
    }

    /** Returns the encoding that a file seems to have. A pipe is taken for UTF-8, since it can be read only once. */
    public static Charset encodingOf(Path file) {
        if (!Files.isRegularFile(file)) {
            return UTF_8;
        }
        try (InputStream in = open(file)) {
            String name = UniversalDetector.detectCharset(new ByteArrayInputStream(in.readNBytes(SAMPLED_BYTES)));
            // GB18030 is GBK but for rare signs that it writes with digits. As a wrong guess it would swallow heaps.
            return name == null
                    ? USUAL
                    : Charset.forName(name.replace("GB18030", "GBK").replace("US-ASCII", "UTF-8"));
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + file + ": " + FileErrors.cause(failure));
        } catch (UnsupportedCharsetException encodingThatJavaLacks) {
            throw notText();
        }
    }

    /** Returns whether anything but ASCII has been read, and so whether the encoding has mattered. */
    public boolean isBeyondAscii() {
        return beyondAscii;
    }

    /** Returns whether some bytes were no text in this encoding. */
    public boolean isGarbled() {
        return garbled;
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
        StringJoiner whole = new StringJoiner("\n");
        try (TextLines lines =
                new TextLines(ReaderFactory.createBufferedReader(bytes, USUAL), bytes.length, () -> {})) {
            for (String line = lines.next(); line != null; line = lines.next()) {
                whole.add(line);
            }
        } catch (UnsupportedCharsetException encodingThatJavaLacks) {
            throw notText();
        }
        if (bytes.length > mostBytes) {
            throw new BadInputException(tooLong);
        }
        return whole.toString();
    }

    /** Returns the number of the line last returned, counting from 1. */
    public long number() {
        return number;
    }

    /** Returns the next line, or null at the end. A binary file or an endless line is refused. */
    public @Nullable String next() throws IOException {
        StringBuilder soFar = null;
        while (position < filled || fill()) {
            position += afterReturn && buffer[position] == '\n' ? 1 : 0;
            afterReturn = false;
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
        return soFar == null || soFar.isEmpty() ? null : counted(soFar.toString());
    }

    private int endOfLine(int start) {
        int end = start;
        while (end < filled && buffer[end] != '\n' && buffer[end] != '\r') {
            end++;
        }
        return end;
    }

    private String counted(String line) {
        // A PDF begins with lines of text, some of them numbers.
        if (++number == 1 && line.startsWith("%PDF-")) {
            throw notText();
        }
        // Joined files carry a byte-order mark on later lines too, and DOS ends a file with Ctrl-Z.
        return line.startsWith("\uFEFF") || line.startsWith("\u001A") ? line.substring(1) : line;
    }

    private boolean fill() throws IOException {
        if (filled < 0) {
            return false;
        }
        beforeWaiting.run();
        position = 0;
        try {
            filled = text.read(buffer);
        } catch (CharacterCodingException undecodable) {
            throw notText();
        }
        inspect();
        return filled > 0;
    }

    private void inspect() {
        int controls = 0;
        for (int i = 0; i < filled; i++) {
            char sign = buffer[i];
            if (sign < '\t') {
                controls++;
            } else if (sign > 0x7F) {
                beyondAscii = true;
                garbled |= sign == '\uFFFD';
            }
        }
        if (!begun && controls > STRAY_CONTROLS && controls > filled / 50) {
            throw notText();
        }
        begun = true;
    }

    private static BadInputException notText() {
        return new BadInputException(
                "this is a binary file, or text in an encoding that cannot be told; save it as text or CSV in UTF-8");
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
