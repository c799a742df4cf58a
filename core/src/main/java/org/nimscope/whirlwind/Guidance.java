package org.nimscope.whirlwind;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.stream.IntStream;
import org.nimscope.rules.Board;

/**
 * Words that let someone who has never seen octal work the console.
 *
 * @param brief the task in few words, for someone who gives decimal numbers
 * @param task what this step is for, and then {@code byHand}
 * @param byHand which switches to set
 * @param howTo how to write its numbers
 * @param nextPress what a press would do with the switches as they stand
 */
public record Guidance(String brief, String task, String byHand, String howTo, String nextPress) {
    public static Guidance of(Console console, Switches switches) {
        return of(console, switches, true);
    }

    /** Switches that are left from the last press often make no move. That is no fault of the player's, and gets no warning. */
    public static Guidance of(Console console, Switches switches, boolean areSet) {
        String nextPress = console.fault(switches)
                .map(fault -> areSet || switches.fault().isPresent()
                        ? say("The next press will be a wrong move: {reason}.", fault)
                        : say("Choose a group and how many pieces, before you press."))
                .orElseGet(() -> effect(console, switches));
        String byHand = byHand(console);
        return new Guidance(brief(console), sentences(step(console), byHand), byHand, howTo(console), nextPress);
    }

    private static String brief(Console console) {
        String choose = counted(
                console.n(),
                "Choose a group and up to {count} piece, and press.",
                "Choose a group and up to {count} pieces, and press.");
        return switch (console.step()) {
            case READ_RULES ->
                say(
                        "Step 1: pick a ready game, or set your own rules and press. A turn removes up to n pieces from each of up to m groups.");
            case FILL -> sentences(step(console), say("Set how many pieces it holds, 0 to 99, and press."));
            case REMOVE -> {
                if (console.groups().isEmpty()) {
                    yield step(console);
                }
                yield console.m() == 1
                        ? sentences(say("Step 3: your turn."), choose)
                        : sentences(
                                step(console), choose, say("To skip a removal, take 0 from a group not yet reduced."));
            }
            case MACHINE -> step(console);
        };
    }

    private static String step(Console console) {
        return switch (console.step()) {
            case READ_RULES ->
                say(
                        "Step 1: choose the rules. A turn removes up to n pieces from each of up to m groups, and the last piece wins.");
            case FILL -> say("Step 2: fill group {group}.", Board.nameOf(console.presses()));
            case REMOVE ->
                sentences(
                        say("Step 3: removal {number} of {removals}.", console.presses() + 1, console.m()),
                        console.groups().isEmpty() ? finishWithZeros(console) : "");
            case MACHINE -> say("Step 4: your turn is complete. Press once more.");
        };
    }

    /** The routine looks for a win only after all m removals. */
    private static String finishWithZeros(Console console) {
        return IntStream.range(0, Console.GROUPS)
                .filter(group -> !console.counters().hasReduced(group))
                .mapToObj(group -> say(
                        "No piece is left. To claim the win, finish the turn with zeros: remove 0 from a group not yet reduced, such as {group}.",
                        Board.nameOf(group)))
                .findFirst()
                .orElse(say("No piece is left, and every group has been reduced."));
    }

    private static String byHand(Console console) {
        return switch (console.step()) {
            case READ_RULES -> say("Set n on the register FF2, and m on FF3.");
            case FILL -> say("Set its size, 0 to 99, on the right MIR (manual intervention register).");
            case REMOVE ->
                console.groups().isEmpty()
                        ? ""
                        : sentences(
                                counted(
                                        console.n(),
                                        "Set a group on the left MIR (A is 0, H is 7) and up to {count} piece on the right.",
                                        "Set a group on the left MIR (A is 0, H is 7) and up to {count} pieces on the right."),
                                say("To use fewer groups, remove 0 from one not yet reduced."),
                                console.opening() && console.reduced() == 0
                                        ? say("To let the machine go first, remove 0 every time.")
                                        : "");
            case MACHINE -> "";
        };
    }

    private static String howTo(Console console) {
        return switch (console.step()) {
            case READ_RULES ->
                say(
                        "These are octal: 1 to 7 are themselves, 8 is 10, 9 is 11, 10 is 12, 20 is 24 and 99 is 143. Try 3 and 2.");
            case FILL, REMOVE ->
                say(
                        "The right MIR has two columns for each decimal digit: 0 to 7 are 00 to 07, 8 is 10 and 9 is 11. So 5 is 0005, 12 is 0102 and 29 is 0211.");
            case MACHINE -> say("This press ignores the MIRs.");
        };
    }

    private static String effect(Console console, Switches switches) {
        return switch (console.step()) {
            case READ_RULES ->
                console.refusal(switches)
                        .map(reason -> say("The next press will be refused: {reason}.", reason))
                        .orElse(say("The next press will read n = {n} and m = {m}.", switches.ff2(), switches.ff3()));
            case FILL ->
                say(
                        "The next press will put {amount} in group {group}.",
                        switches.amount(),
                        Board.nameOf(console.presses()));
            case REMOVE ->
                say(
                        "The next press will remove {amount} from group {group}.",
                        switches.amount(),
                        Board.nameOf(switches.left()));
            case MACHINE ->
                console.groups().isEmpty()
                        ? say("The next press will claim your win.")
                        : say("The next press will let the machine move.");
        };
    }
}
