package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.nimscope.words.Words.say;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;
import org.nimscope.rules.BadInputException;

/**
 * A zip, read from the directory at its end. {@code ZipInputStream} will not do: it gives up on all that follows a
 * locked entry, or a stored one whose size comes after it, and in the browser it cannot be told a name's encoding.
 *
 * <pre>
 * the end (22 bytes, and a comment)   16 where the directory starts
 * Zip64's locator, just before it      8 where Zip64's end starts, which has the directory's start at 48
 * an entry in the directory            8 flags, 10 method, 16 CRC, 20 packed size, 24 size, 42 where its own header
 *                                     starts; 28, 30 and 32 the lengths of the name, extra and comment from 46 on
 * its own header, before its bytes    26 and 28 the lengths of the name and extra from 30 on
 * </pre>
 */
final class Zip {
    static final String SIGNATURE = "PK\3\4";

    private static final int ENTRY = 0x02014B50;
    private static final int END = 0x06054B50;
    private static final int ZIP64_LOCATOR = 0x07064B50;
    private static final int ZIP64_EXTRA = 1;
    private static final long SEE_ZIP64 = 0xFFFFFFFFL;
    private static final int STORED = 0;
    private static final int DEFLATED = 8;

    private record Entry(String name, boolean locked, long method, long crc, long size, long packedSize, long start) {}

    private Zip() {}

    static void unpack(Binary zip, Parcel parcel) {
        List<Entry> entries = directory(zip);
        // As a double, the sum cannot wrap round.
        parcel.reserve((long) entries.stream()
                .mapToDouble(entry -> Math.max(entry.size(), entry.packedSize()))
                .sum());
        // The files of Word, Excel and LibreOffice are zips too, whose entries mean nothing to a teacher.
        boolean isDocument = entries.stream()
                .anyMatch(entry -> List.of("[Content_Types].xml", "mimetype").contains(entry.name()));
        parcel.mayEcho |= isDocument;
        for (Entry entry : entries) {
            // So too the hidden files that macOS adds: they are searched, but get no line of their own.
            boolean isHidden = entry.name().startsWith(".", entry.name().lastIndexOf('/') + 1);
            Parcel owner = isDocument || isHidden ? parcel : parcel.inner(entry.name());
            try {
                byte[] content = content(zip, entry);
                owner.open(isDocument && entry.name().endsWith(".xml") ? withoutTags(content) : content);
            } catch (BadInputException unreadable) {
                owner.faults.add(String.valueOf(unreadable.getMessage()));
            }
        }
    }

    private static List<Entry> directory(Binary zip) {
        long end = zip.length() - 22L;
        while (zip.number(end, 4) != END) {
            end--;
        }
        boolean isZip64 = zip.number(end - 20, 4) == ZIP64_LOCATOR;
        end = isZip64 ? zip.number(end - 12, 8) : end;
        long at = isZip64 ? zip.number(end + 48, 8) : zip.number(end + 16, 4);
        List<Entry> entries = new ArrayList<>();
        while (at != end) {
            Binary.require(zip.number(at, 4) == ENTRY);
            long nameLength = zip.number(at + 28, 2);
            long extraLength = zip.number(at + 30, 2);
            String name = Parcel.decoded(new String(zip.slice(at + 46, nameLength), ISO_8859_1));
            long[] place = {zip.number(at + 24, 4), zip.number(at + 20, 4), zip.number(at + 42, 4)};
            widen(place, new Binary(zip.slice(at + 46 + nameLength, extraLength)));
            if (!name.endsWith("/")) {
                boolean locked = (zip.number(at + 8, 2) & 1) != 0;
                entries.add(new Entry(
                        name, locked, zip.number(at + 10, 2), zip.number(at + 16, 4), place[0], place[1], place[2]));
            }
            at += 46 + nameLength + extraLength + zip.number(at + 32, 2);
        }
        return entries;
    }

    /** Zip64 moves an entry's size, packed size and start to an extra field. Some programs use it however small. */
    private static void widen(long[] place, Binary extra) {
        long at = 0;
        while (at + 4 <= extra.length() && extra.number(at, 2) != ZIP64_EXTRA) {
            at += 4 + extra.number(at + 2, 2);
        }
        for (int i = 0; i < place.length; i++) {
            if (place[i] == SEE_ZIP64) {
                place[i] = extra.number(at + 4, 8);
                at += 8;
            }
        }
    }

    private static byte[] content(Binary zip, Entry entry) {
        if (entry.locked() || (entry.method() != STORED && entry.method() != DEFLATED)) {
            throw new BadInputException(
                    say("it has a password, or is packed in an unusual way; unpack it yourself, and give the file"));
        }
        long at = entry.start();
        byte[] packed = zip.slice(at + 30 + zip.number(at + 26, 2) + zip.number(at + 28, 2), entry.packedSize());
        byte[] content = entry.method() == STORED ? packed : inflated(packed, (int) entry.size());
        CRC32 crc = new CRC32();
        crc.update(content);
        Binary.require(crc.getValue() == entry.crc());
        return content;
    }

    /** It stops at the size that the directory gives, so a zip that lies about that gains nothing. */
    private static byte[] inflated(byte[] packed, int size) {
        byte[] content = new byte[size];
        Inflater inflater = new Inflater(true);
        try {
            inflater.setInput(packed);
            inflater.inflate(content);
            return content;
        } catch (DataFormatException garbled) {
            throw new BadInputException(Binary.damagedText());
        } finally {
            inflater.end();
        }
    }

    /** A word processor puts tags in the middle of words. A tag that holds an address stays, since that may be a link. */
    private static byte[] withoutTags(byte[] xml) {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int from = 0, at = 0; at < xml.length; at++) {
            if (xml[at] == '<' || xml[at] == '>') {
                boolean isText = xml[at] == '<';
                if (isText || new String(xml, from, at - from, ISO_8859_1).contains("href=")) {
                    text.write(xml, from, at - from);
                }
                from = at + 1;
            }
        }
        return text.toByteArray();
    }
}
