package org.nimscope.notation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.nimscope.words.Words.say;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Locale;
import org.apache.james.mime4j.MimeException;
import org.apache.james.mime4j.codec.Base64InputStream;
import org.apache.james.mime4j.codec.DecodeMonitor;
import org.apache.james.mime4j.codec.DecoderUtil;
import org.apache.james.mime4j.codec.QuotedPrintableInputStream;
import org.apache.james.mime4j.stream.BodyDescriptor;
import org.apache.james.mime4j.stream.DefaultFieldBuilder;
import org.apache.james.mime4j.stream.EntityState;
import org.apache.james.mime4j.stream.Field;
import org.apache.james.mime4j.stream.MimeConfig;
import org.apache.james.mime4j.stream.MimeTokenStream;
import org.apache.james.mime4j.stream.NameValuePair;
import org.apache.james.mime4j.stream.RawField;
import org.apache.james.mime4j.stream.RawFieldParser;
import org.apache.james.mime4j.stream.RecursionMode;
import org.jspecify.annotations.Nullable;

/** One mail, whose parts Mime4J walks and decodes. Each goes to a {@link Parcel}, since it may be anything in turn. */
final class Mail {
    /** The size of a file is limit enough. */
    private static final MimeConfig ANY_MAIL = MimeConfig.copy(MimeConfig.PERMISSIVE)
            .setMaxPartCount(-1)
            .setMaxHeaderCount(-1)
            .setMaxHeaderLen(-1)
            .setMaxTotalHeaderCount(-1)
            .setMaxTotalHeaderLen(-1)
            .build();

    private final Parcel parcel;
    private String fileName = "";
    private int attachments;
    private boolean hasParts;

    private Mail(Parcel parcel) {
        this.parcel = parcel;
    }

    /** Takes the mail's bytes, one in each character. */
    static void unpack(String mail, Parcel parcel) {
        parcel.reserve(mail.length());
        parcel.mayEcho = true;
        parcel.hasText = true;
        Mail reader = new Mail(parcel);
        MimeTokenStream tokens = tokensOf(mail, new Faults(parcel));
        try {
            for (EntityState state = tokens.getState(); state != EntityState.T_END_OF_STREAM; state = tokens.next()) {
                switch (state) {
                    case T_START_MULTIPART -> reader.hasParts = true;
                    case T_START_HEADER -> reader.fileName = "";
                    case T_FIELD -> reader.field(tokens.getField());
                    case T_BODY -> reader.body(tokens);
                    case T_PREAMBLE, T_EPILOGUE ->
                        parcel.open(tokens.getInputStream().readAllBytes());
                    default -> {}
                }
            }
        } catch (IOException | MimeException malformed) {
            parcel.faults.add(Binary.damagedText());
        }
    }

    static MimeTokenStream tokensOf(String mail, DecodeMonitor monitor) {
        // A part may have no fields. Left to itself, Mime4J reports that as a malformed field.
        DefaultFieldBuilder fields = new DefaultFieldBuilder(-1) {
            @Override
            public @Nullable RawField build() throws MimeException {
                return getRaw().length() == 0 ? null : super.build();
            }
        };
        MimeTokenStream tokens = new MimeTokenStream(ANY_MAIL, monitor, fields, null);
        tokens.setRecursionMode(RecursionMode.M_NO_RECURSE);
        tokens.parse(new ByteArrayInputStream(mail.getBytes(ISO_8859_1)));
        return tokens;
    }

    /** A pupil may paste the code into the subject, so fields are searched too. */
    private void field(Field field) {
        String name = field.getName().toLowerCase(Locale.ROOT);
        String value = readable(field.getBody());
        parcel.links.addAll(Links.handedIn(field.getName() + ":" + value));
        if (name.equals("from")) {
            parcel.sender = Parcel.shown(value);
        } else if (name.equals("content-type") || name.equals("content-disposition")) {
            for (NameValuePair parameter : RawFieldParser.DEFAULT
                    .parseRawBody(new RawField(name, field.getBody()))
                    .getParams()) {
                boolean isName = parameter.getName().toLowerCase(Locale.ROOT).contains("name");
                if (isName && fileName.isEmpty() && parameter.getValue() != null) {
                    fileName = readable(parameter.getValue());
                }
            }
        }
    }

    /** Mime4J's core decodes {@code =?utf-8?q?Zo=C3=AB?=}, but not a file's name written {@code utf-8''Zo%C3%AB}. */
    private static String readable(String value) {
        String words = value.toLowerCase(Locale.ROOT).startsWith("utf-8''")
                ? "=?utf-8?q?" + value.substring("utf-8''".length()).replace('%', '=') + "?="
                : value;
        return DecoderUtil.decodeEncodedWords(words, DecodeMonitor.SILENT, UTF_8);
    }

    private void body(MimeTokenStream tokens) throws IOException {
        BodyDescriptor kind = tokens.getBodyDescriptor();
        Parcel owner = parcel;
        if (!fileName.isEmpty() || !"text".equals(kind.getMediaType())) {
            attachments++;
            owner = parcel.inner(fileName.isEmpty() ? say("attachment {number}", attachments) : fileName);
        }
        byte[] written = tokens.getInputStream().readAllBytes();
        owner.open(
                switch (kind.getTransferEncoding()) {
                    case "base64" -> fromBase64(written, owner);
                    // A slip in this spoils one character, which a link's checksum catches.
                    case "quoted-printable" ->
                        new QuotedPrintableInputStream(new ByteArrayInputStream(written)).readAllBytes();
                    default -> written;
                });
    }

    /** The decoder skips strange signs and stops at the first padding, so what it leaves must be accounted for. */
    private byte[] fromBase64(byte[] written, Parcel owner) throws IOException {
        Base64InputStream decoder = new Base64InputStream(new ByteArrayInputStream(written), new Faults(owner));
        byte[] content = decoder.readAllBytes();
        int digits = 0;
        for (byte sign : written) {
            digits += sign > ' ' ? 1 : 0;
        }
        if (digits > (content.length + 2) / 3 * 4) {
            owner.faults.add(Binary.damagedText());
        }
        if (!hasParts) {
            // Nothing marks the end of such a mail, so a plain file that was joined on after it lands here.
            parcel.search(new String(written, ISO_8859_1));
        }
        return content;
    }

    /** Notes each line, part or digit that Mime4J passes over, and lets it go on. */
    private static final class Faults extends DecodeMonitor {
        private final Parcel parcel;

        Faults(Parcel parcel) {
            this.parcel = parcel;
        }

        @Override
        public boolean isListening() {
            return true;
        }

        @Override
        public boolean warn(String fault, String remedy) {
            parcel.faults.add(Binary.damagedText());
            return false;
        }
    }
}
