package org.nimscope.setwork;

import java.util.Comparator;

/** What a platform knows of letters. The JDK and the browser each have their own way to ask. */
public interface Alphabet {
    /** Returns text with each accent joined to its letter, and full-width letters made plain: Unicode's NFKC. */
    String composed(String text);

    /** Returns the order of a language's dictionaries. */
    Comparator<String> order(String language);
}
