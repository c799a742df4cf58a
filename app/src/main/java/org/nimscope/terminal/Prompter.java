package org.nimscope.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nimscope.files.FileErrors;
import org.nimscope.files.TextLines;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** Asks the user, who is either at a keyboard or at the other end of a pipe. */
public final class Prompter {
    private static final int LONGEST_TYPED_LINE = 100_000;

    private final InputStream in;
    private final Printer printer;
    private final Surroundings surroundings;
    private @Nullable TextLines piped;

    public Prompter(InputStream in, Printer printer, Surroundings surroundings) {
        this.in = in;
        this.printer = printer;
        this.surroundings = surroundings;
    }

    /** Returns standard input, for a command that reads it as a file. */
    public InputStream input() {
        return in;
    }

    public boolean isInteractive() {
        return surroundings.isInteractive();
    }

    /** Asks for a line, and returns null at the end of input. A piped answer is echoed, so the output reads as a dialogue. */
    public @Nullable String ask(String prompt) {
        if (isInteractive()) {
            printer.flush();
            return surroundings.keyboard().readLine(prompt);
        }
        printer.print(prompt);
        String line = readPiped();
        printer.println(line == null ? "" : UserText.printable(line));
        return line;
    }

    /** Asks for a line. The end of input counts as typing {@code atEnd}. */
    TypedLine ask(String prompt, String atEnd) {
        return TypedLine.of(Objects.requireNonNullElse(ask(prompt), atEnd));
    }

    /** Asks a question whose answer is no unless it is yes. */
    public boolean confirms(String question) {
        String answer = ask(question + " [y/N] ");
        return answer != null && List.of("y", "yes").contains(answer.strip().toLowerCase(Locale.ROOT));
    }

    /** Returns one key of the keyboard, unechoed, or -1 at the end of input. */
    public int readKey() throws IOException {
        return surroundings.keyboard().readKey();
    }

    @Nullable
    String readPiped() {
        if (piped == null) {
            piped = new TextLines(in, UTF_8, LONGEST_TYPED_LINE);
        }
        try {
            return piped.next(printer::flush);
        } catch (IOException failure) {
            throw new BadInputException("cannot read the input: " + FileErrors.cause(failure));
        }
    }

    /** Leaves the terminal as it was found. */
    public void close() throws IOException {
        surroundings.closeKeyboard();
    }
}
