package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.nimscope.rules.BadInputException;

/** Finds a link in any text: a code, an address, or a whole mail. */
public final class Links {
    private static final Pattern PLAIN_START = Pattern.compile("(?<![a-z])v=\\d{1,9}&");
    private static final Pattern GAME = Pattern.compile("v=\\d&heaps=");

    /** What a sentence or a chat program leaves on the end of an address. No link of ours ends like this. */
    private static final List<String> CLINGING =
            List.of(".", ",", ";", ":", "!", "?", ")", "]", "'", "\"", "*", ">", "%22", "%3E");

    /** What a link opens. */
    public enum Kind {
        GAME,
        DRILL,
        RESULT,
        MAP,
        INVENT,
        WHIRLWIND,
        FOCAL
    }

    private Links() {}

    private static List<FoundLink> withChecksums(String text) {
        List<FoundLink> found = new ArrayList<>(Code.findAll(text));
        found.addAll(OldDrillLinks.findAll(text));
        found.sort(Comparator.comparingInt(FoundLink::line));
        return found;
    }

    /** Finds those links, and also any game's, which a pupil may send by mistake. */
    static List<FoundLink> handedIn(String text) {
        List<FoundLink> found = withChecksums(text);
        // This test is far quicker than the browser's patterns, on the megabytes of an attachment.
        String[] lines = text.contains("&heaps=") ? text.split("\n", -1) : new String[0];
        for (int i = 0; i < lines.length; i++) {
            if (GAME.matcher(lines[i]).find()) {
                found.add(FoundLink.whole(i + 1, "&heaps="));
            }
        }
        return found;
    }

    /** Returns the parts of the first whole link in a text, or refuses a damaged one. */
    static String partsIn(String text) {
        return checkedPartsIn(text).orElseGet(() -> plainPartsIn(text));
    }

    static Optional<String> checkedPartsIn(String text) {
        List<FoundLink> found = withChecksums(text);
        if (!found.isEmpty() && found.stream().noneMatch(FoundLink::isWhole)) {
            throw new BadInputException(found.get(0).damage().orElseThrow());
        }
        return found.stream().filter(FoundLink::isWhole).map(FoundLink::link).findFirst();
    }

    /** The links that stand in a page's address have no checksum. One inside other text ends at the first space. */
    private static String plainPartsIn(String text) {
        String link = text.strip().replace("&amp;", "&");
        Matcher start = PLAIN_START.matcher(link);
        int from = start.find() && !link.substring(0, start.start()).matches("[a-zA-Z]{1,20}=.{0,200}&")
                ? start.start()
                : 0;
        int to = from;
        while (to < link.length() && (from == 0 || !Character.isWhitespace(link.charAt(to)))) {
            to++;
        }
        for (int before = -1; before != to; ) {
            before = to;
            for (String mark : CLINGING) {
                to -= to - from >= mark.length() && link.startsWith(mark, to - mark.length()) ? mark.length() : 0;
            }
        }
        return link.substring(from, to);
    }

    public static Kind kindIn(String text) {
        String parts = "&" + partsIn(text);
        if (parts.contains("&boards=")) {
            return parts.contains("&name=") ? Kind.RESULT : Kind.DRILL;
        }
        if (parts.contains("&heaps=")) {
            return parts.contains("&across=") ? Kind.MAP : Kind.GAME;
        }
        if (parts.contains("&invent=")) {
            return Kind.INVENT;
        }
        if (parts.contains("&keys=") || parts.contains("&step=")) {
            return parts.contains("&keys=") ? Kind.FOCAL : Kind.WHIRLWIND;
        }
        throw new BadInputException(
                say("no whole link or code is there; a code starts with NIM and ends with END, so copy all of it"));
    }

    /** Returns the link in a text, in a form that can stand in an address. */
    public static String alone(String text) {
        return checkedPartsIn(text).map(Code::of).orElseGet(() -> plainPartsIn(text));
    }
}
