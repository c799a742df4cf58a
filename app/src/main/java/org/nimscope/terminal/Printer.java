package org.nimscope.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.util.List;
import org.nimscope.json.JsonObject;
import org.nimscope.words.UserText;

/** Text for the user: results on standard output, and warnings on standard error. */
public final class Printer {
    private final Output out;
    private final PrintStream err;
    private final Surroundings surroundings;
    private final Charset charset;

    public Printer(OutputStream out, PrintStream err, Surroundings surroundings) {
        this.out = new Output(out);
        this.err = err;
        this.surroundings = surroundings;
        charset = surroundings.charset();
    }

    /** Returns standard output, for formats that choose their own encoding. */
    public Output output() {
        return out;
    }

    public void print(String text) {
        byte[] bytes = text.getBytes(charset);
        out.write(bytes, 0, bytes.length);
    }

    public void println(String line) {
        print(line + "\n");
    }

    /** Prints UTF-8, as JSON must be, whatever the terminal's encoding is. */
    public void println(JsonObject json) {
        byte[] bytes = (json + "\n").getBytes(UTF_8);
        out.write(bytes, 0, bytes.length);
    }

    /** Prints sentences, wrapped to fit 80 columns. */
    public void say(String text) {
        println(Style.wrap(text));
    }

    public void warn(String message) {
        err.println("nimscope: " + UserText.printable(message));
    }

    public void flush() {
        out.flush();
    }

    Style style() {
        return surroundings.style();
    }

    /** Prints some lines under a heading, or nothing if there are none. They may hold users' text. */
    void section(String heading, List<String> lines) {
        if (!lines.isEmpty()) {
            println("\n" + heading);
            lines.forEach(line -> say(UserText.printable(line)));
        }
    }
}
