package org.nimscope.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;

/** The whole site as one page. The script in resources/one-file unpacks it again. */
final class OneFile {
    static final String NAME = "nimscope.html";

    /** The front page holds the other pages. The engine for older browsers would make the file half as large again. */
    private static final Pattern TEXTS =
            Pattern.compile("index\\.html|icon\\.svg|wasm/runtime\\.js|(js|css|languages)/.*");

    private OneFile() {}

    static byte[] of(Site site) throws IOException {
        // Packed together, the texts share their words.
        JsonObject texts = Json.object();
        site.files().forEach((path, content) -> {
            if (TEXTS.matcher(path).matches()) {
                texts.put(path, new String(content, UTF_8));
            }
        });
        String page = Site.text("one-file/shell.html");
        return page.replace("<script src=\"unpack.js\">", "<script>\n" + Site.text("one-file/unpack.js"))
                .replace("NOTICES", new String(requireNonNull(site.files().get(Site.NOTICES)), UTF_8))
                .replace("PACKED_TEXTS", packed(texts.toString().getBytes(UTF_8)))
                .replace("PACKED_ENGINE", packed(requireNonNull(site.files().get(Site.ENGINE))))
                .getBytes(UTF_8);
    }

    private static String packed(byte[] content) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(content);
        }
        return inBase85(bytes.toByteArray());
    }

    /**
     * Writes each four bytes as five signs, after a first five that give their number. Base 64 would make the file 70 KB
     * larger. The signs run from ( to }, without the one that starts a tag.
     */
    private static String inBase85(byte[] content) {
        int words = 1 + (content.length + Integer.BYTES - 1) / Integer.BYTES;
        ByteBuffer all = ByteBuffer.allocate(words * Integer.BYTES)
                .putInt(content.length)
                .put(content)
                .rewind();
        StringBuilder text = new StringBuilder();
        while (all.hasRemaining()) {
            long word = Integer.toUnsignedLong(all.getInt());
            for (long weight = 85 * 85 * 85 * 85; weight > 0; weight /= 85) {
                long sign = '(' + word / weight % 85;
                text.append((char) (sign < '<' ? sign : sign + 1));
            }
        }
        return text.toString();
    }
}
