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
public final class JsonLines implements AnswerWriter {
    private final OutputStream out;
    private final boolean withLeaves;
    private final JsonObject json = Json.object();

    public JsonLines(OutputStream out, boolean withLeaves) {
        this.out = out;
        this.withLeaves = withLeaves;
    }

    @Override
    public void write(Solution solution, Map<String, String> labels, @Nullable GivenMove given) throws IOException {
        SolutionJson.write(json, solution, labels, withLeaves);
        if (given != null) {
            json.put("mark", given.mark())
                    .put("better", given.better().map(Move::take))
                    .put("markText", given.text());
            if (withLeaves) {
                json.put(
                        "betterLeaves",
                        given.better().map(move -> solution.after(move).heaps()));
            }
        }
        json.drainTo(out);
    }

    @Override
    public void write(BoardSource.Bad bad) throws IOException {
        json.put("line", bad.line()).put("error", bad.cause()).drainTo(out);
    }
}
