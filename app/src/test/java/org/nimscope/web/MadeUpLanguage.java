package org.nimscope.web;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.nimscope.site.Catalogues;
import org.nimscope.words.Catalogue;

/** English in Cyrillic letters. Any Latin word that still shows has bypassed the catalogue. */
final class MadeUpLanguage {
    /** It stands in for French, whose catalogue has every sentence. */
    static final String TAG = "fr";

    private static final Pattern BLANK_OR_LETTER = Pattern.compile("\\{\\w+}|[a-zA-Z]");

    private MadeUpLanguage() {}

    static Catalogue catalogue() {
        Map<String, List<String>> messages = new HashMap<>();
        new Catalogues()
                .named(TAG)
                .messages()
                .keySet()
                .forEach(english -> messages.put(english, List.of(disguised(english))));
        return new Catalogue(TAG, messages, "0".repeat(Catalogue.COUNTS_LISTED));
    }

    private static String disguised(String english) {
        return BLANK_OR_LETTER
                .matcher(english)
                .replaceAll(found -> found.group().length() > 1
                        ? found.group()
                        : Character.toString(
                                'а' + Character.toLowerCase(found.group().charAt(0)) - 'a'));
    }
}
