package org.nimscope.terminal;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimscope.api.Consoles;
import org.nimscope.api.Engine;
import org.nimscope.match.Ponderer;
import org.nimscope.notation.ConsoleLink;
import org.nimscope.rules.BadInputException;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.Guidance;
import org.nimscope.whirlwind.Switches;
import org.nimscope.words.UserText;

/** Carries out typed words on the 1955 console. */
public final class WhirlwindDialogue {
    private static final Pattern SETTING = Pattern.compile("(ff2|ff3|left|right)=(.*)");
    private static final String HELP =
            "Type any number of these on a line: ff2=3 ff3=2 left=0 right=0207 (all octal; they keep their setting), press, reset, help, quit.";

    private final Printer printer;
    private final Prompter prompter;
    private final Engine engine;
    private final boolean interactive;
    private final List<String> remarks = new ArrayList<>();
    private ConsoleLink state;
    private boolean lastPressTyped;

    public WhirlwindDialogue(Printer printer, Prompter prompter, Engine engine, boolean tape) {
        this.printer = printer;
        this.prompter = prompter;
        this.engine = engine;
        state = ConsoleLink.loaded(tape);
        interactive = prompter.isInteractive();
    }

    /** Runs until quit or the end of input, and returns whether every word was understood. */
    public boolean run() {
        if (interactive) {
            printer.say("Whirlwind I, 1955: generalized Nim against "
                    + (state.console().tape() ? "the recovered tape. " : "nimscope's engine. ") + HELP);
        }
        boolean understood = true;
        while (true) {
            if (interactive) {
                new ConsoleDrawing(printer, state).draw(lastPressTyped, remarks);
                remarks.clear();
            }
            Optional<String> line = state.console()
                    .game()
                    .map(game -> Ponderer.during(engine.solver(), game, this::nextLine))
                    .orElseGet(this::nextLine);
            try {
                if (line.isEmpty() || !carryOut(line.get())) {
                    return understood;
                }
            } catch (BadInputException slip) {
                tell(slip.getMessage() + "; the rest of the line was skipped");
                understood = false;
            }
        }
    }

    private Optional<String> nextLine() {
        return Optional.ofNullable(interactive ? prompter.ask("> ") : prompter.readPiped());
    }

    /** Returns false at quit. A bad word is thrown, after the words before it were carried out. */
    private boolean carryOut(String line) {
        for (String word :
                line.toLowerCase(Locale.ROOT).replace(" = ", "=").strip().split("\\s+", -1)) {
            switch (word) {
                case "" -> {}
                case "press" -> press();
                case "reset" -> state = state.reloaded(state.console().tape());
                case "help", "?" ->
                    tell(
                            interactive
                                    ? HELP
                                    : HELP + " "
                                            + Guidance.of(state.console(), state.switches())
                                                    .task());
                case "quit", "exit" -> {
                    return false;
                }
                default -> set(word);
            }
        }
        return true;
    }

    private void tell(String message) {
        printer.flush();
        printer.warn(message);
    }

    private void set(String word) {
        Matcher setting = SETTING.matcher(word);
        if (!setting.matches()) {
            throw new BadInputException(
                    UserText.quote(word) + " is not one of ff2=, ff3=, left=, right=, press, reset, help and quit");
        }
        if (word.matches("left=[a-h]")) {
            throw new BadInputException(
                    UserText.quote(word) + " needs the group's number: left=" + (word.charAt(5) - 'a'));
        }
        if (!setting.group(2).matches("[0-7]+")) {
            throw new BadInputException(
                    UserText.quote(word) + " is not octal, which has the digits 0 to 7 only (8 is 10, 9 is 11)");
        }
        int value = new BigInteger(setting.group(2), 8)
                .min(BigInteger.valueOf(Integer.MAX_VALUE))
                .intValue();
        String name = setting.group(1);
        Switches switches = state.switches();
        state = state.withSwitches(new Switches(
                name.equals("ff2") ? value : switches.ff2(),
                name.equals("ff3") ? value : switches.ff3(),
                name.equals("left") ? value : switches.left(),
                name.equals("right") ? value : switches.right()));
    }

    private void press() {
        Consoles.Pressed pressed = engine.consoles().press(state);
        Console.Press press = pressed.press();
        state = pressed.state();
        lastPressTyped = press.typed().isPresent();
        if (press.refused()) {
            tell(press.remark());
        } else if (interactive && !press.remark().isEmpty()) {
            remarks.add(press.remark());
        }
        if (!interactive) {
            printer.println("scope: " + state.console().groups());
            press.typed().ifPresent(line -> printer.println("typewriter: " + line));
        }
    }
}
