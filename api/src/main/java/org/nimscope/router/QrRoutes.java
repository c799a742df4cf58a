package org.nimscope.router;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.nayuki.qrcodegen.DataTooLongException;
import io.nayuki.qrcodegen.QrCode;
import java.util.stream.IntStream;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;

/** Turns a link into a QR code, for a class to scan from a screen. */
final class QrRoutes {
    private QrRoutes() {}

    /** Gives {@code rows} of 1 for a dark square and 0 for a light one, or null if no QR code holds so much. */
    static JsonObject encode(Fields request) {
        try {
            // A screen does not get scratched, and the least error correction makes the largest squares.
            QrCode code = QrCode.encodeBinary(request.only("text").text("text").getBytes(UTF_8), QrCode.Ecc.LOW);
            return Json.object()
                    .putRows(
                            "rows",
                            IntStream.range(0, code.size)
                                    .mapToObj(y -> IntStream.range(0, code.size)
                                            .mapToLong(x -> code.getModule(x, y) ? 1 : 0)
                                            .toArray())
                                    .toList());
        } catch (DataTooLongException tooLong) {
            return Json.object().putRows("rows", null);
        }
    }
}
