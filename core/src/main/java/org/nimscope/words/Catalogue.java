package org.nimscope.words;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The translations for one language.
 *
 * @param language its tag, such as {@code fr}
 * @param messages by the English sentence: its translation, or one for each of the language's plural forms
 * @param pluralForms a digit for each count from 0 to 199: which plural form it takes
 */
public record Catalogue(String language, Map<String, List<String>> messages, String pluralForms) {
    public static final int COUNTS_LISTED = 200;
    public static final Catalogue ENGLISH = new Catalogue("en", Map.of(), "");

    Optional<String> translation(String english) {
        return Optional.ofNullable(messages.get(english)).map(forms -> forms.get(0));
    }

    /** From 100 on, a language's plural goes by a count's last two digits. */
    Optional<String> translation(String english, BigInteger count) {
        boolean isListed = count.compareTo(BigInteger.valueOf(COUNTS_LISTED)) < 0;
        int listed = isListed
                ? count.intValue()
                : 100 + count.mod(BigInteger.valueOf(100)).intValue();
        return Optional.ofNullable(messages.get(english)).map(forms -> forms.get(pluralForms.charAt(listed) - '0'));
    }
}
