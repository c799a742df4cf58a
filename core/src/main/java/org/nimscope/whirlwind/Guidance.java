package org.nimscope.whirlwind;

import java.util.stream.IntStream;
import org.nimscope.rules.Board;

/**
 * Words that let someone who has never seen octal work the console.
 *
 * @param brief the task in few words, for someone who gives decimal numbers
 * @param task what this step is for
 * @param howTo how to write its numbers
 * @param nextPress what a press would do with the switches as they stand
 * @param rightReads the right MIR in decimal
 */
public record Guidance(String brief, String task, String howTo, String nextPress, String rightReads) {
    private static final String DIGITS =
            "The right MIR has two columns for each decimal digit: 0 to 7 are 00 to 07, 8 is 10 and 9 is 11. So 5 is 0005, 12 is 0102 and 29 is 0211.";

    public static Guidance of(Console console, Switches switches) {
        String rightReads = switches.rightFault().isPresent() ? "not a number" : String.valueOf(switches.amount());
        String nextPress = console.fault(switches)
                .map(fault -> "be a wrong move: " + fault)
                .orElseGet(() -> effect(console, switches));
        return new Guidance(
                brief(console), task(console), howTo(console), "The next press will " + nextPress + ".", rightReads);
    }

    private static String brief(Console console) {
        return switch (console.step()) {
            case READ_RULES ->
                "Step 1: pick a ready game, or set your own rules and press. A turn removes up to n pieces from each of up to m groups.";
            case FILL ->
                "Step 2: fill group " + Board.nameOf(console.presses())
                        + ". Set how many pieces it holds, 0 to 99, and press.";
            case REMOVE -> console.groups().isEmpty() ? finishWithZeros(console) : briefRemoval(console);
            case MACHINE -> task(console);
        };
    }

    private static String briefRemoval(Console console) {
        String choose = "Choose a group and up to " + console.n() + " pieces, and press.";
        if (console.m() == 1) {
            return "Step 3: your turn. " + choose;
        }
        return removal(console) + choose + " To skip a removal, take 0 from a group not yet reduced.";
    }

    /** The routine looks for a win only after all m removals. */
    private static String finishWithZeros(Console console) {
        String example = IntStream.range(0, Console.GROUPS)
                .filter(group -> !console.counters().hasReduced(group))
                .mapToObj(group -> ", such as " + Board.nameOf(group))
                .findFirst()
                .orElse("");
        return removal(console)
                + "No piece is left. To claim the win, finish the turn with zeros: remove 0 from a group not yet reduced"
                + example + ".";
    }

    private static String removal(Console console) {
        return "Step 3: removal " + (console.presses() + 1) + " of " + console.m() + ". ";
    }

    private static String task(Console console) {
        if (console.step() == Console.Step.REMOVE && console.groups().isEmpty()) {
            return finishWithZeros(console);
        }
        return switch (console.step()) {
            case READ_RULES ->
                "Step 1: choose the rules. A turn removes up to n pieces from each of up to m groups, and the last piece wins. Set n on the register FF2, and m on FF3.";
            case FILL ->
                "Step 2: fill group " + Board.nameOf(console.presses())
                        + ". Set its size, 0 to 99, on the right MIR (manual intervention register).";
            case REMOVE ->
                removal(console) + "Set a group on the left MIR (A is 0, H is 7) and up to "
                        + console.n() + " pieces on the right. To use fewer groups, remove 0 from one not yet reduced."
                        + (console.opening() && console.reduced() == 0
                                ? " To let the machine go first, remove 0 every time."
                                : "");
            case MACHINE -> "Step 4: your turn is complete. Press once more.";
        };
    }

    private static String howTo(Console console) {
        return switch (console.step()) {
            case READ_RULES ->
                "These are octal: 1 to 7 are themselves, 8 is 10, 9 is 11, 10 is 12, 20 is 24 and 99 is 143. Try 3 and 2.";
            case FILL, REMOVE -> DIGITS;
            case MACHINE -> "This press ignores the MIRs.";
        };
    }

    private static String effect(Console console, Switches switches) {
        return switch (console.step()) {
            case READ_RULES ->
                console.refusal(switches)
                        .map(reason -> "be refused: " + reason)
                        .orElse("read n = " + switches.ff2() + " and m = " + switches.ff3());
            case FILL -> "put " + switches.amount() + " in group " + Board.nameOf(console.presses());
            case REMOVE -> "remove " + switches.amount() + " from group " + Board.nameOf(switches.left());
            case MACHINE -> console.groups().isEmpty() ? "claim your win" : "let the machine move";
        };
    }
}
