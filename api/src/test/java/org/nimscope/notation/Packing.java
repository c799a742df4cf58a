package org.nimscope.notation;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Base64;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Makes mails, zips and Outlook's files. Their bytes are held one in each character, so that they nest as text. */
final class Packing {
    private static final int END_OF_CHAIN = -2;

    private Packing() {}

    static byte[] bytes(String content) {
        return content.getBytes(ISO_8859_1);
    }

    static String wide(String text) {
        return new String(text.getBytes(UTF_16LE), ISO_8859_1);
    }

    static String base64(String type, String content) {
        return "Content-Type: " + type + "\nContent-Transfer-Encoding: base64\n\n"
                + Base64.getMimeEncoder(76, bytes("\n")).encodeToString(bytes(content)) + "\n";
    }

    static String mail(String text) {
        return "From: pupil@school.example\nSubject: Nim\n" + base64("text/plain", text);
    }

    static String attached(String name, String content) {
        return base64("application/octet-stream; name=\"" + name + "\"", content);
    }

    static String multipart(String kind, String... parts) {
        String boundary = "b" + Arrays.hashCode(parts);
        return "From: teacher@school.example\nContent-Type: multipart/" + kind + ";\n boundary=\"" + boundary
                + "\"\n\n--" + boundary + "\n" + String.join("\n--" + boundary + "\n", parts) + "\n--" + boundary
                + "--\n";
    }

    /** Takes names and contents in turn. The names are in Latin-1, as from an older Windows. */
    static String zip(String... entries) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(packed, ISO_8859_1)) {
            for (int i = 0; i < entries.length; i += 2) {
                zip.putNextEntry(new ZipEntry(entries[i]));
                zip.write(bytes(entries[i + 1]));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return packed.toString(ISO_8859_1);
    }

    /** One entry named "a", stored, with its size after it and in Zip64, as a server writes it while it sends. */
    static String streamedZip(String content, long declaredSize) {
        CRC32 crc = new CRC32();
        crc.update(bytes(content));
        ByteBuffer zip = ByteBuffer.allocate(content.length() + 228).order(LITTLE_ENDIAN);
        zip.putInt(0x04034B50).putShort(6, (short) 8).putShort(26, (short) 1).position(30);
        zip.put(bytes("a" + content)).putInt(0x08074B50).putInt((int) crc.getValue());
        zip.putLong(content.length()).putLong(content.length());
        int entry = zip.position();
        zip.putInt(0x02014B50).putShort(entry + 8, (short) 8).position(entry + 16);
        zip.putInt((int) crc.getValue()).putLong(-1).putShort((short) 1).putShort((short) 28);
        zip.position(entry + 42).putInt(-1).put(bytes("a")).putShort((short) 1).putShort((short) 24);
        zip.putLong(declaredSize).putLong(content.length()).putLong(0);
        int end = zip.position();
        zip.putInt(0x06064B50).putLong(44).position(end + 24);
        zip.putLong(1).putLong(1).putLong(end - entry).putLong(entry);
        zip.putInt(0x07064B50).putInt(0).putLong(end).putInt(1);
        zip.putInt(0x06054B50).putInt(0).putInt(-1).putLong(-1);
        return new String(zip.array(), ISO_8859_1);
    }

    /** A mail with a short body and one attachment of 4 KiB or more. The sectors of both lie in reverse order. */
    static String msg(String body, String attachment) {
        ByteBuffer file = ByteBuffer.allocate(129 * 512).order(LITTLE_ENDIAN);
        file.put(bytes(OutlookFile.SIGNATURE)).putShort(26, (short) 3).putShort(30, (short) 9);
        // Sector 0 has the table of sectors, 1 the directory, and 2 the table of small sectors.
        file.putInt(44, 1).putInt(48, 1).putInt(60, 2).putInt(68, END_OF_CHAIN).putInt(76, 0);
        file.putInt(512 + 4, END_OF_CHAIN).putInt(512 + 8, END_OF_CHAIN);
        ByteBuffer small = ByteBuffer.allocate(4096);
        chain(wide(body), 63, 64, small, 0, file, 3 * 512);
        chain(new String(small.array(), ISO_8859_1), 10, 512, file, 512, file, 512);
        chain(attachment, 127, 512, file, 512, file, 512);
        entry(file, 0, "Root Entry", 10, 4096);
        entry(file, 1, "__substg1.0_1000001F", 63, 2 * body.length());
        entry(file, 2, "__substg1.0_37010102", 127, attachment.length());
        return new String(file.array(), ISO_8859_1);
    }

    private static void chain(
            String content, int first, int size, ByteBuffer sectors, int offset, ByteBuffer file, int table) {
        for (int at = 0, sector = first; at < content.length(); at += size, sector--) {
            sectors.put(offset + sector * size, bytes(content.substring(at, Math.min(content.length(), at + size))));
            file.putInt(table + 4 * sector, at + size < content.length() ? sector - 1 : END_OF_CHAIN);
        }
    }

    private static void entry(ByteBuffer file, int index, String name, int first, int length) {
        int at = 2 * 512 + index * 128;
        file.put(at, bytes(wide(name))).put(at + 66, (byte) (index == 0 ? 5 : 2));
        file.putInt(at + 116, first).putInt(at + 120, length);
    }
}
