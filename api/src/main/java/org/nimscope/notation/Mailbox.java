package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.MimeTokenStream;

/**
 * A text with any number of mails in it. A mail starts at its header, with a mailbox's {@code From} line before that or
 * not. Mime4J's own splitter needs that line, and a file on disk.
 */
final class Mailbox {
    /** A reply quotes From, Date and Subject. Only a real header has one of these. */
    private static final List<String> SURE_FIELDS =
            List.of("content-type", "content-transfer-encoding", "mime-version", "message-id", "received");

    private final List<String> lines = new ArrayList<>();

    /** For each line that could close a mail's parts, where it last stands. */
    private final Map<String, Integer> lastClosing = new HashMap<>();

    /**
     * Where a mail's {@code From} lines, its header and its body begin.
     *
     * @param closing the line that closes its parts; empty if it has none
     * @param isCut whether that line is missing
     */
    private record Start(int envelope, int header, int body, String closing, boolean isBase64, boolean isCut) {}

    private Mailbox(String text) {
        for (int from = 0, to; from <= text.length(); from = to + 1) {
            to = text.indexOf('\n', from);
            to = to < 0 ? text.length() : to;
            if (text.startsWith("--", from)) {
                lastClosing.put(text.substring(from, to).strip(), lines.size());
            }
            lines.add(text.substring(from, to));
        }
    }

    /** Takes the text's bytes, one in each character. */
    static void unpack(String text, Parcel parcel) {
        Mailbox box = new Mailbox(text);
        List<Start> starts = box.starts();
        parcel.search(starts.isEmpty() ? text : box.between(0, starts.get(0).envelope()));
        for (int i = 0; i < starts.size(); i++) {
            Start start = starts.get(i);
            int end = i + 1 < starts.size() ? starts.get(i + 1).envelope() : box.lines.size();
            Parcel mail = parcel.inner(starts.size() == 1 ? "" : say("mail {number}", i + 1));
            mail.search(box.between(start.envelope(), start.header()));
            // The blank line is put in afresh, or Mime4J would skip a body that lacks it.
            int body = start.body() < end && box.lines.get(start.body()).isEmpty() ? start.body() + 1 : start.body();
            Mail.unpack(box.between(start.header(), start.body()) + "\n\n" + box.between(body, end), mail);
            if (start.isCut()) {
                mail.faults.add(Binary.damagedText());
            }
        }
    }

    private List<Start> starts() {
        List<Start> starts = new ArrayList<>();
        Start last = new Start(0, 0, 0, "", false, false);
        for (int at = 0; at < lines.size(); ) {
            int header = isEnvelope(lines.get(at)) ? skip(at, line -> isEnvelope(line) || line.isBlank()) : at;
            int body = header < lines.size() && !fieldOf(lines.get(header)).isEmpty()
                    ? skip(header, line -> !fieldOf(line).isEmpty() || isFolded(line))
                    : header;
            if (body == at) {
                at++;
                continue;
            }
            List<String> fields =
                    lines.subList(header, body).stream().map(Mailbox::fieldOf).toList();
            // Base 64 has no colon, so any field ends it.
            boolean isHeader = fields.stream().anyMatch(SURE_FIELDS::contains)
                    || (header > at && (fields.contains("from") || fields.contains("subject")))
                    || (last.isBase64() && !fields.isEmpty());
            boolean isOfAPart =
                    last.isCut() && header == at && lines.get(at - 1).startsWith("--");
            if (isHeader && !isOfAPart) {
                last = start(at, header, body);
                starts.add(last);
                String closing = last.closing();
                // Whatever stands among its parts is for Mime4J.
                at = closing.isEmpty() || last.isCut()
                        ? body
                        : skip(body, line -> !line.strip().equals(closing));
            } else {
                at = body;
            }
        }
        return starts;
    }

    private Start start(int envelope, int header, int body) {
        MimeTokenStream tokens = Mail.tokensOf(between(header, body) + "\n\n", DecodeMonitor.SILENT);
        try {
            while (tokens.getState() != EntityState.T_END_HEADER) {
                tokens.next();
            }
            boolean hasParts = tokens.next() == EntityState.T_START_MULTIPART;
            BodyDescriptor kind = tokens.getBodyDescriptor();
            String closing = hasParts ? "--" + kind.getBoundary() + "--" : "";
            boolean isCut = hasParts && lastClosing.getOrDefault(closing, -1) < body;
            return new Start(
                    envelope, header, body, closing, kind.getTransferEncoding().equals("base64"), isCut);
        } catch (IOException | MimeException malformed) {
            // Reading the mail meets the same fault, and names it.
            return new Start(envelope, header, body, "", false, false);
        }
    }

    private static boolean isEnvelope(String line) {
        return line.startsWith("From ") || line.startsWith(">From ") || line.equals("From");
    }

    private static boolean isFolded(String line) {
        return line.startsWith(" ") || line.startsWith("\t");
    }

    /** Returns the name, in small letters, of the field that a line begins; empty if it begins none. */
    private static String fieldOf(String line) {
        String name = line.substring(0, Math.max(0, line.indexOf(':')));
        boolean isName = !name.startsWith("--") && name.chars().allMatch(sign -> sign > ' ' && sign <= '~');
        return isName ? name.toLowerCase(Locale.ROOT) : "";
    }

    private int skip(int from, Predicate<String> goesOn) {
        int at = from;
        while (at < lines.size() && goesOn.test(lines.get(at))) {
            at++;
        }
        return at;
    }

    private String between(int from, int to) {
        return String.join("\n", lines.subList(from, to));
    }
}
