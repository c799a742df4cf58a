package org.nimscope.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Solution;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.router.SolutionJson;
import org.nimscope.rules.Move;

/** A JSON object a line. */
public final class JsonLines implements AnswerWriter {
    private final OutputStream out;

    public JsonLines(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(Solution solution, Map<String, String> labels, @Nullable GivenMove given) {
        JsonObject json = SolutionJson.of(solution, labels);
        if (given != null) {
            json.put("mark", given.mark())
                    .put("better", given.better().map(Move::take).orElse(null))
                    .put("markText", given.text());
        }
        write(json);
    }

    @Override
    public void write(BoardSource.Bad bad) {
        write(Json.object().put("line", bad.line()).put("error", bad.cause()));
    }

    /** Writes UTF-8, as JSON must be, whatever the terminal's encoding is. */
    public void write(JsonObject json) {
        try {
            json.writeLine(out);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public void flush() {
        try {
            out.flush();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
