package org.nimscope.notation;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;

/**
 * Finds version 1 of {@link DrillLink}, which travelled as it was, with a checksum of its own:
 * {@code v=1&name=Pupil+A&boards=1.2,3.4.5&answers=B1&at=0&check=8e2e2483}.
 */
final class OldDrillLinks {
    /** Where a link starts, as written or inside a mail filter's address; or where one ends. */
    private static final Pattern LANDMARK = Pattern.compile(
            "v=\\d{1,9}&(?=name=|boards=)|v%3[Dd]\\d{1,9}%26(?=name|boards)|(?:&|%26)check(?:=|%3[Dd])([0-9a-f]{8})");

    private static final int LONGEST_START_KEPT = 1000;

    private OldDrillLinks() {}

    static List<FoundLink> findAll(String text) {
        Unwrapped unwrapped = new Unwrapped(text, List.of(">", "&gt;", "amp;"));
        String joined = unwrapped.text();
        List<FoundLink> found = new ArrayList<>();
        // The browser's patterns are slow on the megabytes of an attachment, and each landmark has one of these words.
        if (Stream.of("name", "boards", "check").noneMatch(joined::contains)) {
            return found;
        }
        int start = -1;
        for (Matcher landmark = LANDMARK.matcher(joined); landmark.find(); ) {
            String check = landmark.group(1);
            if (start >= 0) {
                found.add(read(unwrapped.lineOf(start), joined.substring(start, landmark.start()), check));
            } else if (check != null) {
                found.add(FoundLink.damaged(unwrapped.lineOf(landmark.start()), ""));
            }
            start = check == null ? landmark.start() : -1;
        }
        if (start >= 0) {
            found.add(read(unwrapped.lineOf(start), joined.substring(start), null));
        }
        return found;
    }

    /** The checksum is of the decoded text, since browsers and mail programs escape and unescape as they please. */
    private static FoundLink read(int line, String written, @Nullable String check) {
        try {
            String link = written.startsWith("v%") ? LinkParts.decoded(written) : written;
            if (check != null && check.equals(Code.checksum(LinkParts.decoded(link)))) {
                return FoundLink.whole(line, link);
            }
        } catch (BadInputException brokenEscape) {
            // It is damaged like any other.
        }
        return FoundLink.damaged(line, written.substring(0, Math.min(written.length(), LONGEST_START_KEPT)));
    }
}
