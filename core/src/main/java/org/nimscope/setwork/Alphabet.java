package org.nimscope.setwork;

import java.util.Comparator;

/** What a platform knows of letters. The JDK and the browser each have their own way to ask. */
public interface Alphabet {
    /** Returns text with each accent parted from its letter, and full-width letters made plain: Unicode's NFKD. */
    String decomposed(String text);

    /** Returns the order of a language's dictionaries. */
    Comparator<String> order(String language);
}
