package org.nimscope.router;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.api.Solution;
import org.nimscope.course.Chart;
import org.nimscope.course.LessonTry;
import org.nimscope.course.Marking;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;

/** A lesson's chart, with the answers that it takes. */
final class ChartJson {
    private ChartJson() {}

    static JsonObject of(Chart chart, LessonTry attempt) {
        Optional<Marking> open = attempt.marking().filter(marking -> !marking.isDone());
        List<String> answers = switch (chart.kind()) {
            case COLOUR -> List.of(say("Lost"), say("Won"));
            case VALUES ->
                IntStream.rangeClosed(0, Marking.LARGEST_VALUE)
                        .mapToObj(String::valueOf)
                        .toList();
            case FIND -> List.of();
        };
        return Json.object()
                .put("alone", attempt.marking().isPresent())
                .put("across", chart.across())
                .put("grid", chart.isGrid())
                .putEach("cells", attempt.cells(), ChartJson::cell)
                .putTexts("options", open.map(Marking::options).orElse(List.of()))
                .putTexts("answers", open.isPresent() ? answers : List.of());
    }

    private static JsonObject cell(Marking.Cell cell) {
        String outcome = switch (cell.outcome()) {
            case WIN -> say("{board} is won for the player to move.", cell.board());
            case LOSS -> say("{board} is lost for the player to move.", cell.board());
            case UNKNOWN -> say("{board} is not marked yet.", cell.board());
        };
        return Json.object()
                .put("heaps", cell.board().heaps())
                .put("outcome", Solution.nameOf(cell.outcome()))
                .put("value", cell.value())
                .put("current", cell.current())
                .put("reached", cell.reached())
                .put(
                        "text",
                        sentences(
                                cell.value()
                                        .map(value ->
                                                say("A heap of {size} has the value {value}.", cell.board(), value))
                                        .orElse(outcome),
                                cell.reached() ? say("A move can leave it.") : ""));
    }
}
