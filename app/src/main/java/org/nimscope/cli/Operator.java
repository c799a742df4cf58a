package org.nimscope.cli;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.nimscope.formats.Text;
import org.nimscope.play.Opponent;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.Guidance;
import org.nimscope.whirlwind.Switches;

/** Carries out typed words on the 1955 console, and shows the result. */
final class Operator {
    private static final Pattern SETTING = Pattern.compile("(ff2|ff3|left|right)=(.*)");
    private static final String HELP =
            "Type any number of these on a line: ff2=3 ff3=2 left=0 right=0207 (all octal; they keep their setting), press, reset, help, quit.";
    private static final int PAPER_LINES = 2;

    private final Session session;
    private final Opponent engine;
    private final boolean interactive;
    private final Deque<String> paper = new ArrayDeque<>();
    private final List<String> remarks = new ArrayList<>();
    private Console console;
    private Switches switches = Switches.CLEAR;

    Operator(Session session, Opponent engine, Console console) {
        this.session = session;
        this.engine = engine;
        this.console = console;
        interactive = session.isInteractive();
    }

    Console console() {
        return console;
    }

    /** Returns false at quit. A bad word is thrown, after the words before it were carried out. */
    boolean carryOut(String line) {
        for (String word :
                line.toLowerCase(Locale.ROOT).replace(" = ", "=").strip().split("\\s+", -1)) {
            switch (word) {
                case "" -> {}
                case "press" -> press();
                case "reset" -> console = Console.loaded(console.tape());
                case "help", "?" ->
                    tell(HELP
                            + (interactive
                                    ? ""
                                    : " " + Guidance.of(console, switches).task()));
                case "quit", "exit" -> {
                    return false;
                }
                default -> set(word);
            }
        }
        return true;
    }

    void tell(String message) {
        session.output().flush();
        session.warn(message);
    }

    private void set(String word) {
        Matcher setting = SETTING.matcher(word);
        if (!setting.matches()) {
            throw new BadInputException(
                    Text.quote(word) + " is not one of ff2=, ff3=, left=, right=, press, reset, help and quit");
        }
        if (word.matches("left=[a-h]")) {
            throw new BadInputException(Text.quote(word) + " needs the group's number: left=" + (word.charAt(5) - 'a'));
        }
        if (!setting.group(2).matches("[0-7]+")) {
            throw new BadInputException(
                    Text.quote(word) + " is not octal, which has the digits 0 to 7 only (8 is 10, 9 is 11)");
        }
        int value = new BigInteger(setting.group(2), 8)
                .min(BigInteger.valueOf(Integer.MAX_VALUE))
                .intValue();
        String name = setting.group(1);
        switches = new Switches(
                name.equals("ff2") ? value : switches.ff2(),
                name.equals("ff3") ? value : switches.ff3(),
                name.equals("left") ? value : switches.left(),
                name.equals("right") ? value : switches.right());
    }

    private void press() {
        Console.Press press = console.press(switches, engine);
        console = press.console();
        if (press.refused()) {
            tell(press.remark());
        } else if (interactive && !press.remark().isEmpty()) {
            remarks.add(press.remark());
        }
        if (interactive) {
            // An old objection would make a later, legal press look refused.
            paper.removeIf(Console.WRONG_MOVE::equals);
            press.typed().ifPresent(paper::add);
        } else {
            session.println("scope: " + console.groups());
            press.typed().ifPresent(line -> session.println("typewriter: " + line));
        }
    }

    void introduce() {
        session.say("Whirlwind I, 1955: generalized Nim against "
                + (console.tape() ? "the recovered tape. " : "nimscope's engine. ") + HELP);
    }

    /** The scope in two columns of four, with the registers beside it, then the paper and the guidance. */
    void draw() {
        Style style = session.style();
        Guidance guidance = Guidance.of(console, switches);
        List<String> registers = List.of(
                register("FF2 (n)", switches.ff2(), 6, String.valueOf(switches.ff2())),
                register("FF3 (m)", switches.ff3(), 6, String.valueOf(switches.ff3())),
                register(
                        "left MIR",
                        switches.left(),
                        5,
                        switches.left() < Console.GROUPS ? "group " + Board.nameOf(switches.left()) : "no group"),
                register("right MIR", switches.right(), 5, guidance.rightReads()));
        String frame = style.unicode() ? "╭╮╰╯─│" : "++++-|";
        String edge = frame.substring(4, 5).repeat(19);
        session.println("\n  " + frame.charAt(0) + edge + frame.charAt(1));
        for (int row = 0; row < registers.size(); row++) {
            session.println("  " + frame.charAt(5) + style.green("   " + group(row) + "     " + group(row + 4) + "   ")
                    + frame.charAt(5) + "   " + registers.get(row));
        }
        session.println("  " + frame.charAt(2) + edge + frame.charAt(3));
        while (paper.size() > PAPER_LINES) {
            paper.removeFirst();
        }
        session.println(
                "  typewriter: " + (paper.isEmpty() ? "(quiet)" : String.join("\n              ", paper)) + "\n");
        remarks.forEach(remark -> session.println(style.bold(Style.wrap(remark))));
        remarks.clear();
        session.say(guidance.task() + " " + guidance.howTo());
        session.say(guidance.nextPress());
        session.say(
                (console.step() == Console.Step.MACHINE ? "Type: " : "Or set the switches first, as in: ") + example());
    }

    private String example() {
        return switch (console.step()) {
            case READ_RULES -> "ff2=3 ff3=2 press";
            case FILL -> "right=0005 press";
            case REMOVE -> {
                int[] free = IntStream.range(0, Console.GROUPS)
                        .filter(group -> (console.reduced() >> group & 1) == 0)
                        .toArray();
                OptionalInt live = Arrays.stream(free)
                        .filter(group -> console.groups().heap(group) > 0 && console.n() > 0)
                        .findFirst();
                yield "left=" + live.orElse(free.length > 0 ? free[0] : 0) + " right=000" + (live.isPresent() ? 1 : 0)
                        + " press";
            }
            case MACHINE -> "press";
        };
    }

    private String group(int index) {
        return Board.nameOf(index) + Style.padLeft(console.groups().heap(index), 3);
    }

    private static String register(String name, int value, int columns, String meaning) {
        return Style.padRight(name, 10)
                + Style.padLeft(
                        Style.padLeft(Integer.toOctalString(value), columns).replace(' ', '0'), 6) + "  = " + meaning;
    }
}
