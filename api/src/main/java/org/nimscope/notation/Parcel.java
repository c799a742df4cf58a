package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Names;

/**
 * A file, a mail or an attachment: the links in its own text, the parcels inside it, and what could not be read. Its
 * content alone says how it is opened, since names and declared types are often wrong.
 */
final class Parcel {
    /** For one file, at all depths together. */
    private static final int MOST_UNPACKED_MB = 200;

    /** Far more than people forward, and an end to a zip that holds itself. */
    private static final int DEEPEST = 30;

    private static final int LONGEST_NAME = 200;

    /** How JPEG and PNG begin. Photos are most of the bytes that a class sends, and searching them is slow. */
    private static final List<String> PHOTOS = List.of("\u00FF\u00D8\u00FF", "\u0089PNG");

    final String where;
    final List<FoundLink> links = new ArrayList<>();
    final List<Parcel> inside = new ArrayList<>();
    final Set<String> faults = new LinkedHashSet<>();

    /** Who sent the nearest mail around it; empty if there is none. */
    String sender = "";

    boolean hasText;

    /** A mail or a document may hold one link several times: plain and as HTML, as an address and as its words. */
    boolean mayEcho;

    private final Allowance allowance;

    private static final class Allowance {
        long bytes = (long) MOST_UNPACKED_MB << 20;
        int depth = DEEPEST;
    }

    Parcel(String where) {
        this(where, new Allowance());
    }

    private Parcel(String where, Allowance allowance) {
        this.where = where;
        this.allowance = allowance;
    }

    /** Returns a new parcel inside this one, named like a file in a folder. */
    Parcel inner(String name) {
        String shown = shown(name);
        Parcel inner = new Parcel(where.isEmpty() || shown.isEmpty() ? where + shown : where + "/" + shown, allowance);
        inner.sender = sender;
        inside.add(inner);
        return inner;
    }

    static String shown(String name) {
        return Names.tidy(name.substring(0, Math.min(name.length(), LONGEST_NAME)));
    }

    /** Takes in some of its content. It never refuses: what cannot be read is among the faults. */
    void open(byte[] content) {
        if (allowance.depth == 0) {
            faults.add(say("it is inside too many other mails or zips; save it as a file of its own"));
            return;
        }
        allowance.depth--;
        String bytes = new String(content, ISO_8859_1);
        try {
            if (bytes.startsWith(Zip.SIGNATURE)) {
                Zip.unpack(new Binary(content), this);
            } else if (bytes.startsWith(OutlookFile.SIGNATURE)) {
                OutlookFile.unpack(new Binary(content), this);
            } else if (PHOTOS.stream().noneMatch(bytes::startsWith)) {
                hasText |= bytes.indexOf('\0') < 0 || bytes.startsWith("\u00FF\u00FE");
                Mailbox.unpack(plain(bytes), this);
            }
        } catch (BadInputException unreadable) {
            faults.add(String.valueOf(unreadable.getMessage()));
            // A link has its own checksum, so one that stands whole in a damaged file can be trusted.
            Links.handedIn(plain(bytes)).stream().filter(FoundLink::isWhole).forEach(links::add);
        }
        allowance.depth++;
    }

    /** Takes in plain text, as its bytes, one in each character. */
    void search(String bytes) {
        links.addAll(Links.handedIn(decoded(bytes)));
    }

    /** Counts bytes before they are unpacked, and refuses too many. */
    void reserve(long bytes) {
        if (bytes > allowance.bytes) {
            throw new BadInputException(say(
                    "it unpacks to more than {most} MB; unpack it yourself, and give the files inside",
                    MOST_UNPACKED_MB));
        }
        allowance.bytes -= bytes;
    }

    /**
     * Links and the frame of a mail are ASCII. Without zero bytes and byte-order marks, ASCII reads the same in UTF-8,
     * UTF-16 and the older encodings, even where files in several of them were joined.
     */
    private static String plain(String bytes) {
        return bytes.replace("\0", "")
                .replace("\u00EF\u00BB\u00BF", "")
                .replace("\u00FF\u00FE", "")
                .replace("\u00FE\u00FF", "")
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    /** Reads bytes, held one in each character, as UTF-8 if they are that, and else as Latin-1. */
    static String decoded(String bytes) {
        String text = new String(bytes.getBytes(ISO_8859_1), UTF_8);
        return text.indexOf('\uFFFD') < 0 ? text : bytes;
    }
}
