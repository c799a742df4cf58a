package org.nimscope.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.formats.Text;
import org.nimscope.formats.TextLines;
import org.nimscope.rules.BadInputException;
import org.nimscope.solver.Solver;

/** The streams and surroundings of one run, so that tests can supply their own. */
final class Session {
    private static final int LONGEST_TYPED_LINE = 100_000;

    private final InputStream in;
    private final Output out;
    private final PrintStream err;
    private final Map<String, String> environment;
    private final boolean system;
    private final Charset charset;
    private @Nullable TextLines piped;
    private @Nullable Keyboard keyboard;

    Session(InputStream in, OutputStream out, PrintStream err, Map<String, String> environment, boolean system) {
        this.in = in;
        this.out = new Output(out);
        this.err = err;
        this.environment = environment;
        this.system = system;
        String encoding = System.getProperty("native.encoding", "");
        charset = system && !encoding.equals("UTF-8") && Charset.isSupported(encoding)
                ? Charset.forName(encoding)
                : UTF_8;
    }

    static Session ofSystem() {
        return new Session(System.in, new FileOutputStream(FileDescriptor.out), System.err, System.getenv(), true);
    }

    InputStream input() {
        return in;
    }

    Output output() {
        return out;
    }

    void print(String text) {
        byte[] bytes = text.getBytes(charset);
        out.write(bytes, 0, bytes.length);
    }

    void println(String line) {
        print(line + "\n");
    }

    /** Prints sentences, wrapped to fit 80 columns. */
    void say(String text) {
        println(Style.wrap(text));
    }

    void warn(String message) {
        err.println("nimscope: " + Text.printable(message));
    }

    /** Returns whether a person is both typing and watching. */
    boolean isInteractive() {
        java.io.Console console = system ? System.console() : null;
        try {
            return console != null
                    && Boolean.TRUE.equals(
                            java.io.Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    boolean showsProgress() {
        if (!system || isDumb()) {
            return false;
        }
        try {
            // Linux can say at once. Loading JLine to ask takes a fifth of a second from the sweep.
            return Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString().matches("/dev/(pts/|tty|console).*");
        } catch (IOException | UnsupportedOperationException elsewhere) {
            return Keyboard.errorIsTerminal();
        }
    }

    boolean isDumb() {
        return "dumb".equals(environment.get("TERM"));
    }

    Style style() {
        return new Style(
                charset.equals(UTF_8),
                environment.getOrDefault("NO_COLOR", "").isEmpty() && !isDumb() && isInteractive());
    }

    Keyboard keyboard() {
        if (keyboard == null) {
            keyboard = new Keyboard();
        }
        return keyboard;
    }

    /** Asks for a line, and returns null at the end of input. A piped answer is echoed, so the output reads as a dialogue. */
    @Nullable
    String ask(String prompt) {
        if (isInteractive()) {
            out.flush();
            return keyboard().readLine(prompt);
        }
        print(prompt);
        String line = readPiped();
        println(line == null ? "" : Text.printable(line));
        return line;
    }

    @Nullable
    String readPiped() {
        if (piped == null) {
            piped = new TextLines(in, LONGEST_TYPED_LINE, out::flush);
        }
        try {
            return piped.next();
        } catch (IOException failure) {
            throw new BadInputException("cannot read the input: " + Text.cause(failure));
        }
    }

    /** Asks a question whose answer is no unless it is yes. */
    boolean confirms(String question) {
        String answer = ask(question + " [y/N] ");
        return answer != null && List.of("y", "yes").contains(answer.strip().toLowerCase(Locale.ROOT));
    }

    /** Returns a builder of solvers that know the stored tables. */
    Solver.Builder solver() {
        return Solver.builder().storedTables(tableFolder(), this::warn);
    }

    Path tableFolder() {
        String xdg = environment.getOrDefault("XDG_CACHE_HOME", "");
        Path home = Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
        String os = System.getProperty("os.name");
        Path cache;
        if (!xdg.isEmpty()) {
            cache = Path.of(xdg);
        } else if (os.startsWith("Windows")) {
            cache = Path.of(environment.getOrDefault("LOCALAPPDATA", home.toString()));
        } else {
            cache = home.resolve(os.startsWith("Mac") ? "Library/Caches" : ".cache");
        }
        return cache.resolve("nimscope");
    }

    void close() throws IOException {
        if (keyboard != null) {
            keyboard.close();
        }
        out.flush();
    }
}
