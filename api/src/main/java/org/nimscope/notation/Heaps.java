package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.words.UserText;

/** Heap sizes as people and spreadsheets write them. */
public final class Heaps {
    private static final Pattern DECIMAL =
            Pattern.compile("[+-]?(\\d{1,400}([.,]\\d{0,400})?|[.,]\\d{1,400})([eE][+-]?\\d{1,4})?");
    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3},0\\d\\d(?!\\d)");
    private static final Pattern THREE_AFTER_A_COMMA =
            Pattern.compile("(?<![\\d,.])[1-9]\\d{0,2}(?:,\\d{3}){1,6}(?!\\d)");
    private static final Pattern SPACE_BETWEEN_NUMBERS = Pattern.compile("\\d[,\"]{0,2}[ \"][ ,\"]{0,9}\\d");
    private static final Pattern THOUSANDS_BY_SPACE = Pattern.compile(
            "(?<![\\d.,])[1-9]\\d{0,2}(?: 0\\d\\d| \\d{3}(?=;)|[\u00A0\u2009\u202F'\u2019]\\d{3})(?!\\d)");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([.,]\\d{3})+");

    /** So many digits are always within the limit of a heap. */
    static final int SAFE_DIGITS = 18;

    private Heaps() {}

    /** Reads heaps given as arguments: {@code 5 6 7}, {@code 5,6,7} or {@code "5 6 7"}. */
    public static Board parse(List<String> arguments) {
        String text = withoutBrackets(UserText.plainWidth(String.join(" ", arguments)));
        refuseThousands(text);
        List<String> words = words(text, text.indexOf(';') < 0);
        if (words.isEmpty()) {
            throw new BadInputException(say("no heaps were given; list their sizes, such as 5 6 7"));
        }
        return board(words);
    }

    /** Brackets go around one whole board. Any others hold several boards, or a row's number, or part of a board. */
    public static String withoutBrackets(String text) {
        int from = 0;
        int to = text.length();
        while (from < to && "[({ ".indexOf(text.charAt(from)) >= 0) {
            from++;
        }
        while (from < to && "])} ,;".indexOf(text.charAt(to - 1)) >= 0) {
            to--;
        }
        String inside = text.substring(from, to);
        boolean opened = hasBracket(text.substring(0, from));
        if (hasBracket(inside) || (!inside.isEmpty() && opened != hasBracket(text.substring(to)))) {
            throw new BadInputException(
                    say("brackets go around one whole board; put each board alone on its line, such as 5 6 7"));
        }
        return opened ? inside : text;
    }

    private static boolean hasBracket(String text) {
        for (char bracket : "[](){}".toCharArray()) {
            if (text.indexOf(bracket) >= 0) {
                return true;
            }
        }
        return false;
    }

    public static Board board(List<String> words) {
        long[] heaps = new long[words.size()];
        for (int i = 0; i < heaps.length; i++) {
            heaps[i] = size(words.get(i));
        }
        return Board.of(heaps);
    }

    /** Splits at spaces, semicolons, brackets and quotes, and at commas unless those may be decimal marks. */
    public static List<String> words(String text, boolean atCommas) {
        refuseTooMany(text, atCommas);
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= text.length(); i++) {
            if (i == text.length() || separates(text.charAt(i)) || (atCommas && text.charAt(i) == ',')) {
                if (i > start) {
                    words.add(text.substring(start, i));
                }
                start = i + 1;
            }
        }
        return words;
    }

    /** Counts before anything is stored: millions of words would fill a small heap before a board could refuse them. */
    public static void refuseTooMany(String text, boolean atCommas) {
        if (text.length() <= 2 * Board.MAX_SIZE) {
            return;
        }
        int count = 0;
        boolean inWord = false;
        for (int i = 0; i < text.length(); i++) {
            boolean gap = separates(text.charAt(i)) || (atCommas && text.charAt(i) == ',');
            count += !gap && !inWord ? 1 : 0;
            inWord = !gap;
        }
        // The one more is the count that a contest's line begins with.
        if (count > Board.MAX_SIZE + 1) {
            throw new BadInputException(say("a board has 1 to 1,000,000 heaps, not {number}", count));
        }
    }

    public static boolean separates(char c) {
        return Character.isWhitespace(c)
                || Character.isSpaceChar(c)
                || "[](){};|\"'\u201C\u201D\u2018\u2019\uFEFF\u200B".indexOf(c) >= 0;
    }

    /** A heap has no leading zero, so {@code 1,000,250} and {@code 1 000} are one number each, and reading one as several would be silently wrong. */
    public static void refuseThousands(String text) {
        // Where spaces separate the heaps, as in "1,250 1,250", a comma does not.
        boolean hasSpaces =
                text.indexOf(',') >= 0 && SPACE_BETWEEN_NUMBERS.matcher(text).find();
        Matcher grouped = (hasSpaces ? THREE_AFTER_A_COMMA : THOUSANDS).matcher(text);
        if (grouped.find()) {
            throw new BadInputException(say(
                    "{number} looks like a number with a thousands comma; write it with digits only",
                    UserText.quote(grouped.group())));
        }
        Matcher spaced = THOUSANDS_BY_SPACE.matcher(text);
        if (spaced.find()) {
            throw new BadInputException(say(
                    "{number} may be one heap or several, as it looks like thousands; write each heap with digits only",
                    UserText.quote(spaced.group())));
        }
    }

    public static boolean startsLikeNumber(String word) {
        int digit = 0;
        while (digit < word.length() && digit < 2 && "+-.\u2212".indexOf(word.charAt(digit)) >= 0) {
            digit++;
        }
        return digit < word.length() && Character.isDigit(word.charAt(digit));
    }

    /** Reads one heap. */
    public static long size(String word) {
        long size = 0;
        for (int i = 0; i < word.length(); i++) {
            int digit = word.charAt(i) - '0';
            if (digit < 0 || digit > 9 || i == SAFE_DIGITS) {
                return unusualSize(word);
            }
            size = size * 10 + digit;
        }
        return size;
    }

    private static long unusualSize(String word) {
        if (GROUPED.matcher(word).matches()) {
            throw new BadInputException(say(
                    "{number} may be thousands or a fraction; write a whole number with digits only",
                    UserText.quote(word)));
        }
        String signed = word.replace('\u2212', '-');
        if (!DECIMAL.matcher(signed).matches()) {
            throw new BadInputException(
                    say("{number} is not a number; a heap is a whole number, such as 7", UserText.quote(word)));
        }
        BigDecimal value = new BigDecimal(signed.replace(',', '.'));
        if (value.signum() < 0) {
            throw new BadInputException(
                    say("{number} is negative; a heap holds 0 or more pieces", UserText.quote(word)));
        }
        if (value.compareTo(BigDecimal.valueOf(Board.MAX_HEAP)) > 0) {
            throw new BadInputException(
                    say("{number} is past the limit; a heap holds at most 10^18 pieces", UserText.quote(word)));
        }
        if (value.stripTrailingZeros().scale() > 0) {
            throw new BadInputException(say("{number} is a fraction; a heap holds whole pieces", UserText.quote(word)));
        }
        if (value.scale() < 0 && value.precision() > 1) {
            throw new BadInputException(say(
                    "{number} may have been rounded by a spreadsheet; write out all its digits", UserText.quote(word)));
        }
        return value.longValueExact();
    }
}
