package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.time.Duration;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.nimscope.api.SequenceView;
import org.nimscope.api.Sequences;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.BadInputException;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Sequence;

/** A sequence, as {@code sequence --json} and the route {@code sequence} both give it. */
public final class SequenceJson {
    private static final int LARGEST_HEAP = 1_000_000;
    private static final Duration TIME = Duration.ofSeconds(5);

    private SequenceJson() {}

    static JsonObject answer(Sequences sequences, Fields request) {
        OptionalLong upTo = request.only(RuleFields.GAME, "upTo").has("upTo")
                ? OptionalLong.of(request.whole("upTo"))
                : OptionalLong.empty();
        if (upTo.orElse(0) > LARGEST_HEAP) {
            throw new BadInputException(
                    say("a request lists the heaps up to 1,000,000; use the sequence command for more"));
        }
        SequenceView view = sequences.of(request.text(RuleFields.GAME), upTo, TIME, Budget::of);
        JsonObject json = withoutValues(view).put("rulesText", view.rulesText()).putTexts("summary", view.summary());
        return upTo.isEmpty()
                ? json
                : json.put(
                        "values",
                        LongStream.rangeClosed(0, view.lastHeap())
                                .map(view.sequence()::valueOf)
                                .toArray());
    }

    /** The values themselves may be too many to hold as text. */
    public static JsonObject withoutValues(SequenceView view) {
        Sequence sequence = view.sequence();
        return Json.object()
                .put(RuleFields.GAME, sequence.rule().id())
                .put("upTo", view.lastHeap())
                .put("complete", sequence.obstacle().isEmpty())
                .put("period", sequence.period().map(SolutionJson::of))
                .putNumbers("lost", view.lost())
                .put("lostCount", view.lostCount())
                .put("largest", Json.object().put("value", view.largest()).put("heap", view.largestAt()))
                .put(
                        "rare",
                        sequence.rare()
                                .map(rare -> Json.object()
                                        .put("mask", rare.mask())
                                        .put("byParity", rare.byParity())
                                        .put("heaps", rare.heaps())
                                        .put("lastHeap", rare.lastHeap())
                                        .putNumbers("values", rare.values())));
    }
}
