package org.nimscope.whirlwind;

import static org.nimscope.words.Words.say;

import java.util.Optional;
import org.nimscope.rules.BadInputException;

/** The two flip-flop registers, of 16 toggles, and the two manual intervention registers, of five octal columns. */
public record Switches(int ff2, int ff3, int left, int right) {
    public static final Switches CLEAR = new Switches(0, 0, 0, 0);

    private static final int FULL_FF = 0xFFFF;
    private static final int FULL_MIR = 0x7FFF;
    private static final int DIGIT_BITS = 6;
    private static final int DIGIT_MASK = (1 << DIGIT_BITS) - 1;

    public Switches {
        if (Math.min(ff2, ff3) < 0 || Math.max(ff2, ff3) > FULL_FF) {
            throw new BadInputException(say("ff2 and ff3 have 16 toggles; set them to octal 0 to 177777"));
        }
        if (Math.min(left, right) < 0 || Math.max(left, right) > FULL_MIR) {
            throw new BadInputException(say("an MIR has five columns; set it to octal 0 to 77777"));
        }
    }

    /** Returns the right MIR as a decimal number, two columns to a digit; meaningful if it has no fault. */
    public int amount() {
        return tens() * 10 + (right & DIGIT_MASK);
    }

    /** Returns the {@link #amount}, if the right MIR holds a number. */
    public Optional<Integer> decimal() {
        return rightFault().isPresent() ? Optional.empty() : Optional.of(amount());
    }

    /** Returns these switches with the right MIR set to a decimal number. */
    public Switches withAmount(int amount) {
        if (amount < 0 || amount > 99) {
            throw new BadInputException(say("the right MIR holds 0 to 99"));
        }
        return new Switches(ff2, ff3, left, ((amount / 10) << DIGIT_BITS) | (amount % 10));
    }

    /** Returns why the right MIR is not a number of 0 to 99, if it is not. */
    public Optional<String> rightFault() {
        if (right >>> (2 * DIGIT_BITS) != 0) {
            return Optional.of(say("the fifth column of the right MIR is not 0, which makes a number above 99"));
        }
        int digit = Math.max(tens(), right & DIGIT_MASK);
        return digit > 9 ? Optional.of(tooLarge(Integer.toOctalString(digit))) : Optional.empty();
    }

    /** The usual slip is to set a decimal number as it is written. */
    private String tooLarge(String digit) {
        int meant = Integer.parseInt(Integer.toOctalString(right));
        if (meant > 99) {
            return say("two columns of the right MIR read {digit}, and a digit goes up to 11 (nine)", digit);
        }
        String octal = Integer.toOctalString(withAmount(meant).right());
        return say(
                "two columns of the right MIR read {digit}, and a digit goes up to 11 (nine); for {meant}, set {octal}",
                digit,
                meant,
                "0".repeat(4 - octal.length()) + octal);
    }

    Optional<String> fault() {
        return rightFault()
                .or(() -> left >= Console.GROUPS
                        ? Optional.of(say("the left MIR is above 7, and the groups A to H are 0 to 7"))
                        : Optional.empty());
    }

    private int tens() {
        return right >>> DIGIT_BITS & DIGIT_MASK;
    }
}
