package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;

/** A saved mail. Its text may be in quoted-printable or base 64, in an attachment, or in a mail that it forwards. */
final class Mail {
    private static final Pattern ENCODED = Pattern.compile("\n[Cc]ontent-[Tt]ransfer-[Ee]ncoding:");

    /** The line that begins each mail of a mailbox file. */
    private static final Pattern NEXT_MAIL = Pattern.compile("\nFrom [^\n]{1,200}\n(?=[A-Z][\\w-]{1,60}:)");

    private Mail() {}

    /** Returns the parts of a mail, decoded; nothing if the text is no mail, or one that reads as it stands. */
    static List<String> partsOf(String text) {
        List<String> parts = new ArrayList<>();
        if (text.contains("ncoding:") && ENCODED.matcher("\n" + text).find()) {
            for (String mail : NEXT_MAIL.split(text.stripLeading(), -1)) {
                read(mail, parts);
            }
        }
        return parts;
    }

    private static void read(String mail, List<String> parts) {
        MimeTokenStream tokens = new MimeTokenStream(MimeConfig.PERMISSIVE);
        tokens.parse(new ByteArrayInputStream(mail.getBytes(UTF_8)));
        try {
            for (EntityState state = tokens.getState(); state != EntityState.T_END_OF_STREAM; state = tokens.next()) {
                if (state == EntityState.T_BODY
                        && !tokens.getBodyDescriptor().getMediaType().equals("image")) {
                    // Links are ASCII, which reads the same in all the encodings of mail.
                    parts.add(new String(tokens.getDecodedInputStream().readAllBytes(), UTF_8));
                }
            }
        } catch (IOException | MimeException malformed) {
            // The parts so far still count, and the caller reads the text as it stands too.
        }
    }
}
