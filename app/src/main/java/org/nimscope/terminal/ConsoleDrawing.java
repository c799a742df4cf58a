package org.nimscope.terminal;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.nimscope.notation.ConsoleLink;
import org.nimscope.rules.Board;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.Guidance;
import org.nimscope.whirlwind.Switches;

/** The 1955 console: the scope in two columns of four with the registers beside it, then the paper and the guidance. */
final class ConsoleDrawing {
    private static final int PAPER_LINES = 2;

    private final Printer printer;
    private final Console console;
    private final Switches switches;
    private final List<String> paper;

    ConsoleDrawing(Printer printer, ConsoleLink state) {
        this.printer = printer;
        console = state.console();
        switches = state.switches();
        paper = state.paper();
    }

    void draw(boolean lastPressTyped, List<String> remarks) {
        Style style = printer.style();
        Guidance guidance = Guidance.of(console, switches);
        String group = switches.left() < Console.GROUPS ? "group " + Board.nameOf(switches.left()) : "no group";
        String amount = switches.decimal().map(String::valueOf).orElse("not a number");
        List<String> registers = List.of(
                register("FF2 (n)", switches.ff2(), 6, String.valueOf(switches.ff2())),
                register("FF3 (m)", switches.ff3(), 6, String.valueOf(switches.ff3())),
                register("left MIR", switches.left(), 5, group),
                register("right MIR", switches.right(), 5, amount));
        String frame = style.unicode() ? "╭╮╰╯─│" : "++++-|";
        String edge = frame.substring(4, 5).repeat(19);
        printer.println("\n  " + frame.charAt(0) + edge + frame.charAt(1));
        for (int row = 0; row < registers.size(); row++) {
            printer.println("  " + frame.charAt(5) + style.green("   " + group(row) + "     " + group(row + 4) + "   ")
                    + frame.charAt(5) + "   " + registers.get(row));
        }
        printer.println("  " + frame.charAt(2) + edge + frame.charAt(3));
        List<String> lines = linesInView(lastPressTyped);
        printer.println(
                "  typewriter: " + (lines.isEmpty() ? "(quiet)" : String.join("\n              ", lines)) + "\n");
        remarks.forEach(remark -> printer.println(style.bold(Style.wrap(remark))));
        printer.say(guidance.task() + " " + guidance.howTo());
        printer.say(guidance.nextPress());
        printer.say(
                (console.step() == Console.Step.MACHINE ? "Type: " : "Or set the switches first, as in: ") + example());
    }

    /** A terminal cannot fade old lines, and an old objection would make a later, legal press look refused. */
    private List<String> linesInView(boolean lastPressTyped) {
        List<String> lines = IntStream.range(0, paper.size())
                .filter(i -> !paper.get(i).equals(Console.WRONG_MOVE) || (lastPressTyped && i == paper.size() - 1))
                .mapToObj(paper::get)
                .toList();
        return lines.subList(Math.max(0, lines.size() - PAPER_LINES), lines.size());
    }

    private String example() {
        return switch (console.step()) {
            case READ_RULES -> "ff2=3 ff3=2 press";
            case FILL -> "right=0005 press";
            case REMOVE -> {
                int[] free = IntStream.range(0, Console.GROUPS)
                        .filter(group -> !console.counters().hasReduced(group))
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
        String octal = Style.padLeft(Integer.toOctalString(value), columns).replace(' ', '0');
        return Style.padRight(name, 10) + Style.padLeft(octal, 6) + "  = " + meaning;
    }
}
