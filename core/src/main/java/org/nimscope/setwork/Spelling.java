package org.nimscope.setwork;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.nimscope.words.Words;

/**
 * A name in the forms by which it is compared.
 *
 * @param exact ignores only case, and how a keyboard writes a letter or an apostrophe
 * @param words have no accents or signs either
 */
public record Spelling(String exact, List<String> words) {
    private static final String APOSTROPHES = "\u2018\u2019\u02BC\u00B4`";
    private static final String BETWEEN_WORDS = " -\u2010\u2013.,_";

    /** Unicode does not take these letters apart, but a keyboard that lacks them has them typed like this. */
    private static final Map<String, String> PLAIN_LETTERS =
            Map.of("ł", "l", "ø", "o", "đ", "d", "ı", "i", "ħ", "h", "ß", "ss", "æ", "ae", "œ", "oe", "ς", "σ");

    /** In a shorter word, such as Tim and Tom, one letter makes another name. */
    private static final int SHORTEST_WITH_A_SLIP = 4;

    public static Spelling of(String name, Alphabet alphabet) {
        StringBuilder visible = new StringBuilder();
        name.codePoints()
                .filter(sign -> Character.getType(sign) != Character.FORMAT)
                .forEach(sign -> visible.appendCodePoint(APOSTROPHES.indexOf(sign) >= 0 ? '\'' : sign));
        String exact = alphabet.decomposed(visible.toString()).toLowerCase(Locale.ROOT);
        return new Spelling(exact, wordsOf(exact));
    }

    private static List<String> wordsOf(String exact) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int sign : (exact + " ").codePoints().toArray()) {
            if (BETWEEN_WORDS.indexOf(sign) >= 0 || isEmoji(sign)) {
                words.addAll(word.isEmpty() ? List.of() : List.of(word.toString()));
                word.setLength(0);
            } else if (sign != '\'' && !isAccent(sign)) {
                String letter = new String(Character.toChars(sign));
                word.append(PLAIN_LETTERS.getOrDefault(letter, letter));
            }
        }
        // A name such as "?" is all signs.
        return words.isEmpty() ? List.of(exact) : words;
    }

    /** The marks of other scripts, such as Hindi's vowels, are no accents: they tell names apart. */
    private static boolean isAccent(int mark) {
        return mark >= '\u0300' && mark <= '\u036F';
    }

    /** Children sign with these. The last is the mark that asks for a sign to be drawn in colour. */
    private static boolean isEmoji(int sign) {
        return (sign >= 0x1F000 && sign <= 0x1FAFF) || (sign >= 0x2600 && sign <= 0x27BF) || sign == 0xFE0F;
    }

    /** Returns what all ways of typing one name share, whatever their case, accents and spacing. */
    public String plain() {
        return String.join("", words);
    }

    /** Returns what "Ann Lee" and "Lee, Ann" share. */
    public String inAnyOrder() {
        return words.stream().sorted().collect(Collectors.joining());
    }

    /** Returns what Müller and Mueller share. */
    public String withUmlautsSpeltOut() {
        return new Spelling(exact, wordsOf(exact.replace('\u0308', 'e'))).inAnyOrder();
    }

    /**
     * Returns whether one pupil could have meant the same by both: one is the other cut short, or has a slip in a word.
     * That is too weak to tell whose a result is, and serves only where both names are on the same attempt.
     */
    public boolean resembles(Spelling other) {
        if (words.size() > other.words.size()) {
            return other.resembles(this);
        }
        List<String> unmatched = new ArrayList<>(other.words);
        return plain().equals(other.plain())
                || words.stream()
                        .sorted(Comparator.comparingInt(word -> other.words.contains(word) ? 0 : 1))
                        .allMatch(word -> unmatched.stream()
                                .filter(each -> unmatched.contains(word) ? each.equals(word) : areAlike(word, each))
                                .findFirst()
                                .map(unmatched::remove)
                                .orElse(false));
    }

    private static boolean areAlike(String one, String other) {
        // Pupil 1 is not short for Pupil 12.
        return (one + other).chars().noneMatch(Character::isDigit)
                && (one.startsWith(other) || other.startsWith(one) || differByASlip(one, other));
    }

    /** A slip is a letter that is missing, added or wrong, or two that are swapped. */
    private static boolean differByASlip(String one, String other) {
        int shorter = Math.min(one.length(), other.length());
        int longer = Math.max(one.length(), other.length());
        int start = 0;
        while (start < shorter && one.charAt(start) == other.charAt(start)) {
            start++;
        }
        int end = 0;
        while (start + end < shorter && one.charAt(one.length() - 1 - end) == other.charAt(other.length() - 1 - end)) {
            end++;
        }
        int differing = longer - start - end;
        boolean isSwap = differing == 2
                && shorter == longer
                && one.charAt(start) == other.charAt(start + 1)
                && one.charAt(start + 1) == other.charAt(start);
        return longer >= SHORTEST_WITH_A_SLIP && (differing == 1 || isSwap);
    }

    /** Orders word by word, since platforms differ in what they make of spaces and signs. Week 2 comes before Week 10. */
    public static Comparator<Spelling> order(Alphabet alphabet) {
        Comparator<String> dictionary = alphabet.order(Words.language());
        return (one, other) -> {
            for (int i = 0; i < Math.min(one.words.size(), other.words.size()); i++) {
                int order = dictionary.compare(withLengths(one.words.get(i)), withLengths(other.words.get(i)));
                if (order != 0) {
                    return order;
                }
            }
            int longer = one.words.size() - other.words.size();
            return longer != 0 ? longer : one.exact.compareTo(other.exact);
        };
    }

    /** Puts its length before each number, so that a longer number comes later. */
    private static String withLengths(String word) {
        StringBuilder withLengths = new StringBuilder();
        for (int from = 0, to; from < word.length(); from = to) {
            to = from;
            while (to < word.length() && word.charAt(to) >= '0' && word.charAt(to) <= '9') {
                to++;
            }
            withLengths.append(to > from ? String.valueOf(Math.min(9, to - from)) : "");
            to = Math.max(to, from + 1);
            withLengths.append(word, from, to);
        }
        return withLengths.toString();
    }
}
