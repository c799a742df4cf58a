package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimscope.words.Words.say;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.CRC32;

/**
 * A link as a run of plain letters and digits, which mail and chat leave alone:
 *
 * <pre>
 * NIM  1        eouj29j8clgn0spt6k  5f3a09c1   END
 *      version  the link's text     checksum
 * </pre>
 *
 * <p>The text is UTF-8 in base 32, with the digits 0 to 9 and a to v. The checksum is the CRC-32 of the version and those
 * digits, in hex, and so catches any one changed character. It is no defence against a forger.
 */
public final class Code {
    private static final String START = "NIM";
    private static final String END = "END";
    private static final char VERSION = '1';
    private static final int CHECK_DIGITS = 8;
    private static final int BITS_A_DIGIT = 5;

    /** Every link begins with {@code v=}, so a cut code is still told from a heading such as NIM 1. */
    private static final String FIRST_DIGITS = VERSION + "eo";

    /** Mail wraps a long line with these: quoted, as HTML, or as quoted-printable. */
    private static final List<String> WRAPPING = List.of(">", "&gt;", "<wbr", "<br", "=");

    private Code() {}

    public static String of(String link) {
        StringBuilder digits = new StringBuilder().append(VERSION);
        int bits = 0;
        int held = 0;
        for (byte next : link.getBytes(UTF_8)) {
            bits = bits << Byte.SIZE | (next & 0xFF);
            for (held += Byte.SIZE; held >= BITS_A_DIGIT; held -= BITS_A_DIGIT) {
                digits.append(digit(bits >> (held - BITS_A_DIGIT)));
            }
        }
        if (held > 0) {
            digits.append(digit(bits << (BITS_A_DIGIT - held)));
        }
        return START + digits + checksum(digits.toString()) + END;
    }

    /** Finds every code in a text, whole or damaged. */
    static List<FoundLink> findAll(String text) {
        Unwrapped unwrapped = new Unwrapped(text, WRAPPING);
        String joined = unwrapped.text();
        List<FoundLink> found = new ArrayList<>();
        boolean awaitsEnd = false;
        for (int from = 0, to; from < joined.length(); from = to + 1) {
            to = from;
            while (to < joined.length() && valueOf(joined.charAt(to)) >= 0) {
                to++;
            }
            boolean starts = to > from && from >= START.length() && joined.startsWith(START, from - START.length());
            boolean ends = joined.startsWith(END, to) && endsInHex(joined, from, to);
            if ((starts && (ends || joined.startsWith(FIRST_DIGITS, from))) || (ends && !awaitsEnd)) {
                found.add(read(unwrapped.lineOf(from), starts ? joined.substring(from, to) : "", ends));
                awaitsEnd = !ends;
            } else if (ends) {
                awaitsEnd = false;
            }
        }
        return found;
    }

    private static FoundLink read(int line, String run, boolean ends) {
        int checked = run.length() - CHECK_DIGITS;
        if (!ends || checked < 1 || !run.endsWith(checksum(run.substring(0, checked)))) {
            return FoundLink.damaged(line, run.isEmpty() ? "" : decoded(run.substring(1)));
        }
        return run.charAt(0) == VERSION
                ? FoundLink.whole(line, decoded(run.substring(1, checked)))
                : new FoundLink(line, "", Optional.of(say("it is from a newer nimscope; use that to open it")));
    }

    private static String decoded(String digits) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int bits = 0;
        int held = 0;
        for (int i = 0; i < digits.length(); i++) {
            bits = bits << BITS_A_DIGIT | valueOf(digits.charAt(i));
            held += BITS_A_DIGIT;
            if (held >= Byte.SIZE) {
                held -= Byte.SIZE;
                bytes.write(bits >> held);
            }
        }
        return new String(bytes.toByteArray(), UTF_8);
    }

    private static boolean endsInHex(String text, int from, int to) {
        return to - from >= CHECK_DIGITS
                && text.substring(to - CHECK_DIGITS, to).chars().allMatch(digit -> digit <= 'f');
    }

    private static char digit(int bits) {
        return Character.forDigit(bits & 31, 32);
    }

    private static int valueOf(char digit) {
        return digit >= '0' && digit <= '9' ? digit - '0' : digit >= 'a' && digit <= 'v' ? digit - 'a' + 10 : -1;
    }

    static String checksum(String text) {
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(UTF_8));
        // The added bit keeps the leading zeros.
        return Long.toHexString(crc.getValue() | 1L << 32).substring(1);
    }
}
