package org.nimscope.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.api.Solution;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.router.SolutionJson;
import org.nimscope.rules.Move;

/** A JSON object a line. */
public record JsonLines(OutputStream out) implements AnswerWriter {
    @Override
    public void write(Solution solution, Map<String, String> labels, @Nullable GivenMove given) throws IOException {
        JsonObject json = SolutionJson.of(solution, labels);
        if (given != null) {
            json.put("mark", given.mark())
                    .put("better", given.better().map(Move::take))
                    .put("markText", given.text());
        }
        json.writeLine(out);
    }

    @Override
    public void write(BoardSource.Bad bad) throws IOException {
        Json.object().put("line", bad.line()).put("error", bad.cause()).writeLine(out);
    }
}
