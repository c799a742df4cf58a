package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import org.nimscope.rules.BadInputException;

/** A binary file. A read outside it is refused as damage, where the browser's engine would break down. */
final class Binary {
    private final byte[] bytes;

    Binary(byte[] bytes) {
        this.bytes = bytes;
    }

    int length() {
        return bytes.length;
    }

    byte[] slice(long at, long length) {
        require(at >= 0 && length >= 0 && length <= bytes.length - at);
        return Arrays.copyOfRange(bytes, (int) at, (int) (at + length));
    }

    /** Reads a little-endian number of {@code width} bytes, without a sign. */
    long number(long at, int width) {
        byte[] digits = slice(at, width);
        long number = 0;
        for (int i = width - 1; i >= 0; i--) {
            number = number << Byte.SIZE | (digits[i] & 0xFF);
        }
        require(number >= 0);
        return number;
    }

    static void require(boolean isSound) {
        if (!isSound) {
            throw new BadInputException(damagedText());
        }
    }

    static String damagedText() {
        return say("it was cut short or changed, so results may be missing; save it again, or ask for it again");
    }
}
