package org.nimscope.api;

import java.text.Collator;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import org.nimscope.setwork.Alphabet;

/** The JDK's knowledge of letters. The browser's Java library lacks it, and asks the browser instead. */
final class JdkAlphabet implements Alphabet {
    @Override
    public String decomposed(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKD);
    }

    @Override
    public Comparator<String> order(String language) {
        Collator collator = Collator.getInstance(Locale.forLanguageTag(language));
        collator.setDecomposition(Collator.CANONICAL_DECOMPOSITION);
        return collator::compare;
    }
}
