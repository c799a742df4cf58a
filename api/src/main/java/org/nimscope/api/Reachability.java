package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** Who can open a link that starts with some address. */
public final class Reachability {
    private static final Pattern THIS_COMPUTER =
            Pattern.compile("(https?://)?(localhost|127(\\.\\d{1,3}){3}|\\[::1]|0\\.0\\.0\\.0)([:/?#]|$)");

    private Reachability() {}

    /** Returns a warning, unless the link should open wherever it is sent. */
    public static Optional<String> warning(String address) {
        String lower = address.toLowerCase(Locale.ROOT);
        if (lower.startsWith("file:")) {
            return Optional.of(say("This link opens only where nimscope is in the same folder, and only when it is"
                    + " pasted into the address bar: not from web mail. Send the code or the file instead."));
        }
        return THIS_COMPUTER.matcher(lower).lookingAt()
                ? Optional.of(say("This link opens on this computer only. For anyone else, send the code or the file."))
                : Optional.empty();
    }
}
