package org.nimscope.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.grack.nanojson.JsonWriter;
import org.jspecify.annotations.Nullable;

/** Some text as JSON. Each of a million answers has the same names and words, so short ones are remembered. */
final class Quoted {
    private static final int LONGEST_REMEMBERED = 40;

    /** By their hashes. Threads may overwrite each other's entries, as an entry never changes. */
    private static final @Nullable Quoted[] RECENT = new Quoted[1024];

    private final String text;

    /** The UTF-8 of {@code ,"text":}, which is how a field begins. Without its two ends it is a value. */
    final byte[] asField;

    private Quoted(String text) {
        this.text = text;
        // The library takes a 10 KB buffer for each call, so only text that may need escaping goes to it.
        boolean isPlain = true;
        for (int i = 0; i < text.length() && isPlain; i++) {
            char sign = text.charAt(i);
            isPlain = sign >= ' ' && sign <= '~' && sign != '"' && sign != '\\' && sign != '<';
        }
        asField = ("," + (isPlain ? '"' + text + '"' : JsonWriter.string(text)) + ":").getBytes(UTF_8);
    }

    static Quoted of(String text) {
        if (text.length() > LONGEST_REMEMBERED) {
            return new Quoted(text);
        }
        int place = text.hashCode() & (RECENT.length - 1);
        Quoted recent = RECENT[place];
        if (recent == null || !recent.text.equals(text)) {
            recent = new Quoted(text);
            RECENT[place] = recent;
        }
        return recent;
    }
}
