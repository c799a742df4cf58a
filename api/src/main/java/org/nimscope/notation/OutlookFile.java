package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimscope.words.Words.say;

import java.io.ByteArrayOutputStream;
import java.util.stream.Stream;

/**
 * Outlook's {@code .msg}, or a file of an old Word or Excel. It is a "compound file": named streams, each a chain of
 * sectors that may lie in any order. Apache POI reads these, but does not compile for the browser.
 *
 * <pre>
 * the header   26 version, 44 how many sectors the table of successors has, 48 the directory's first sector,
 *              60 the first of the small sectors' table, 76 a list of the table's sectors, 68 the next such list
 * an entry      0 name, 66 kind, 116 first sector, 120 length
 * </pre>
 */
final class OutlookFile {
    static final String SIGNATURE = "\u00D0\u00CF\u0011\u00E0";

    /** A mail's streams are named by this, a property's number and its type. */
    private static final String PROPERTY = "__substg1.0_";

    private static final String SUBJECT = "0037";
    private static final String BODY = "1000";
    private static final String HTML_BODY = "1013";
    private static final String ATTACHMENT = "3701";
    private static final String IN_UTF_16 = "001F";

    /** Sector numbers from here up are marks, such as the end of a chain. */
    private static final long NO_SECTOR = 0xFFFFFFFAL;

    private static final int ENTRY_SIZE = 128;
    private static final int STREAM = 2;

    /** A stream under this size is in small sectors, which lie inside the stream of the directory's first entry. */
    private static final int SMALL_STREAM = 4096;

    private static final int SMALL_SECTOR = 64;

    /** Sectors of one size, from an offset on, and the table that gives each one's successor. */
    private record Sectors(Binary bytes, int offset, int size, Binary successors) {
        Binary chain(long first) {
            ByteArrayOutputStream chain = new ByteArrayOutputStream();
            for (long sector = first; sector < NO_SECTOR; sector = successors.number(4 * sector, 4)) {
                Binary.require(chain.size() < bytes.length());
                chain.write(bytes.slice(offset + sector * size, size), 0, size);
            }
            return new Binary(chain.toByteArray());
        }
    }

    private OutlookFile() {}

    /** The streams of the mails that it forwards are in the same directory, and are read alike. */
    static void unpack(Binary file, Parcel parcel) {
        parcel.mayEcho = true;
        int size = file.number(26, 2) == 4 ? 4096 : 512;
        Sectors large = new Sectors(file, size, size, successors(file, size));
        Binary directory = large.chain(file.number(48, 4));
        Sectors small =
                new Sectors(large.chain(directory.number(116, 4)), 0, SMALL_SECTOR, large.chain(file.number(60, 4)));
        for (int at = 0, attachments = 0; at < directory.length(); at += ENTRY_SIZE) {
            String name = new String(directory.slice(at, 64), UTF_16LE);
            long length = directory.number(at + 120, 4);
            boolean isWanted = !name.startsWith("__")
                    || Stream.of(SUBJECT, BODY, HTML_BODY, ATTACHMENT).anyMatch(id -> name.startsWith(PROPERTY + id));
            if (directory.number(at + 66, 1) == STREAM && length > 0 && isWanted) {
                Binary chain = (length < SMALL_STREAM ? small : large).chain(directory.number(at + 116, 4));
                parcel.reserve(chain.length());
                byte[] content = chain.slice(0, length);
                if (name.startsWith(PROPERTY + ATTACHMENT)) {
                    parcel.inner(say("attachment {number}", ++attachments)).open(content);
                } else {
                    parcel.open(name.contains(IN_UTF_16) ? new String(content, UTF_16LE).getBytes(UTF_8) : content);
                }
            }
        }
    }

    /** The header lists the first 109 sectors of that table. Each further list ends in the number of the next. */
    private static Binary successors(Binary file, int size) {
        ByteArrayOutputStream table = new ByteArrayOutputStream();
        Binary list = new Binary(file.slice(76, 4 * 109));
        long nextList = file.number(68, 4);
        for (int at = 0; table.size() < file.number(44, 4) * size; at += 4) {
            if (at == list.length()) {
                list = new Binary(file.slice((nextList + 1) * size, size - 4));
                nextList = file.number((nextList + 2) * size - 4, 4);
                at = 0;
            }
            Binary.require(table.size() < file.length());
            table.write(file.slice((list.number(at, 4) + 1) * size, size), 0, size);
        }
        return new Binary(table.toByteArray());
    }
}
