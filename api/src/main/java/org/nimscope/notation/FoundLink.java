package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.Optional;

/**
 * A link with a checksum, found in some text.
 *
 * @param link its parts; if it is damaged, as much of their start as could be read
 */
record FoundLink(int line, String link, Optional<String> damage) {
    static FoundLink whole(int line, String link) {
        return new FoundLink(line, link, Optional.empty());
    }

    static FoundLink damaged(int line, String start) {
        return new FoundLink(line, start, Optional.of(damagedText()));
    }

    static String damagedText() {
        return say("the link or code is damaged: it was cut short or changed; copy it again, whole");
    }

    boolean isWhole() {
        return damage.isEmpty();
    }
}
