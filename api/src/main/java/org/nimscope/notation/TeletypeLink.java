package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;

/** The keys struck on the 1970 Teletype, as the part of a page's address after the {@code #}: {@code v=1&keys=1%0A}. */
public final class TeletypeLink {
    private static final int VERSION = 1;

    private TeletypeLink() {}

    /** A star at the end would be taken for a chat program's. */
    public static String write(String keys) {
        return "v=" + VERSION + "&keys="
                + URLEncoder.encode(keys, UTF_8).replace("*", "%2A").replace(".", "%2E");
    }

    public static String read(String text) {
        return new LinkParts(Links.partsIn(text), VERSION, List.of("keys")).decodedText("keys");
    }
}
