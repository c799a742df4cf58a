package org.nimscope.setwork;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;

/** Spells names. A term has the same few names thousands of times, and each is spelt once. */
public final class Spellings {
    private final Alphabet alphabet;
    private final Map<String, Spelling> known = new HashMap<>();

    public Spellings(Alphabet alphabet) {
        this.alphabet = alphabet;
    }

    public Spelling of(String name) {
        return known.computeIfAbsent(name, unknown -> Spelling.of(unknown, alphabet));
    }

    /** Returns the order of a dictionary. */
    public Comparator<String> order() {
        return Comparator.comparing(this::of, Spelling.order(alphabet));
    }
}
