package org.nimscope.words;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Users' sentences, as gettext has them: each stands whole and in English where it is used, and is its own key in a
 * {@link Catalogue}. A blank is a name in braces. Values fill the blanks in the order in which the English first names
 * them, and a translation may put them in any order.
 *
 * <p>The language belongs to the thread, for the length of one {@link #in}. Everywhere else it is English.
 */
public final class Words {
    private static final String COUNT = "count";
    private static final ThreadLocal<@Nullable Catalogue> SPOKEN = new ThreadLocal<>();

    private Words() {}

    public static <T> T in(Catalogue catalogue, Supplier<T> work) {
        Catalogue before = SPOKEN.get();
        SPOKEN.set(catalogue);
        try {
            return work.get();
        } finally {
            SPOKEN.set(before);
        }
    }

    public static String language() {
        return spoken().language();
    }

    public static String say(String english, Object... values) {
        return filled(spoken().translation(english).orElse(english), blanks(english, new HashMap<>(), values));
    }

    /** Says a sentence whose form goes by a count, which fills the blank <code>{count}</code>. */
    public static String counted(long count, String one, String many, Object... values) {
        return counted(BigInteger.valueOf(count), one, many, values);
    }

    public static String counted(BigInteger count, String one, String many, Object... values) {
        String sentence = spoken().translation(one, count).orElse(count.equals(BigInteger.ONE) ? one : many);
        return filled(sentence, blanks(many, new HashMap<>(Map.of(COUNT, count)), values));
    }

    /** Marks a constant for translation. {@link #say} translates it when it is shown. */
    public static String later(String english) {
        return english;
    }

    /** Returns items as in "A, B and C". */
    public static String listed(List<?> items) {
        if (items.size() < 2) {
            return items.isEmpty() ? "" : items.get(0).toString();
        }
        String first =
                items.stream().limit(items.size() - 1).map(Object::toString).collect(Collectors.joining(say(", ")));
        return say("{items} and {last}", first, items.get(items.size() - 1));
    }

    /** Returns a clause, such as a refusal, as a sentence of its own. */
    public static String ended(String clause) {
        return say("{clause}.", capitalised(clause));
    }

    public static String capitalised(String clause) {
        return Character.toUpperCase(clause.charAt(0)) + clause.substring(1);
    }

    /** Puts whole sentences one after another. Empty ones are left out. */
    public static String sentences(String... sentences) {
        return Stream.of(sentences).filter(sentence -> !sentence.isEmpty()).collect(Collectors.joining(" "));
    }

    private static Catalogue spoken() {
        Catalogue catalogue = SPOKEN.get();
        return catalogue == null ? Catalogue.ENGLISH : catalogue;
    }

    private static Map<String, Object> blanks(String english, Map<String, Object> blanks, Object[] values) {
        int used = 0;
        for (int open = english.indexOf('{'); open >= 0; open = english.indexOf('{', open + 1)) {
            String name = english.substring(open + 1, english.indexOf('}', open));
            if (!blanks.containsKey(name)) {
                blanks.put(name, values[used++]);
            }
        }
        if (used != values.length) {
            throw new IllegalArgumentException("more values than blanks in: " + english);
        }
        return blanks;
    }

    /** A value is never searched for blanks, so users' text can hold braces. */
    private static String filled(String sentence, Map<String, Object> blanks) {
        StringBuilder text = new StringBuilder();
        int copied = 0;
        for (int open = sentence.indexOf('{'); open >= 0; open = sentence.indexOf('{', copied)) {
            int close = sentence.indexOf('}', open);
            text.append(sentence, copied, open).append(blanks.get(sentence.substring(open + 1, close)));
            copied = close + 1;
        }
        return text.append(sentence, copied, sentence.length()).toString();
    }
}
