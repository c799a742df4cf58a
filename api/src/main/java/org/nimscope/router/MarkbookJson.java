package org.nimscope.router;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.api.ClassView;
import org.nimscope.api.MarkbookView;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.markbook.Assignment;
import org.nimscope.markbook.Markbook;
import org.nimscope.notation.DrillLink;
import org.nimscope.rules.Board;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Tally;
import org.nimscope.setwork.Work;
import org.nimscope.words.Labels;

/** A term's marks, and one pupil's attempts in it, as the register's routes give them. */
final class MarkbookJson {
    private MarkbookJson() {}

    static JsonObject of(MarkbookView view) {
        Markbook book = view.book();
        return Json.object()
                .put("summary", view.summary())
                .putEach(
                        "news",
                        view.news(),
                        news -> Json.object().put("text", news.text()).putTexts("names", news.names()))
                .putEach(
                        "columns",
                        IntStream.range(0, book.works().size()).boxed().toList(),
                        column -> column(book.works().get(column), view.scores(column)))
                .putEach("members", book.members(), row -> row(book, row))
                .putEach("apart", book.apart(), row -> row(book, row));
    }

    private static JsonObject column(Work work, List<Integer> scores) {
        return Json.object()
                .put("link", DrillLink.write(Sheet.blank(work)))
                .put("title", work.heading())
                .put("boards", work.boards().size())
                .put("handedIn", scores.size())
                .put("right", scores.stream().mapToInt(Integer::intValue).sum());
    }

    private static JsonObject row(Markbook book, Markbook.Row row) {
        return Json.object()
                .put("name", row.name())
                .put("class", book.classes().size() > 1 ? book.classOf(row) : Optional.empty())
                .putEach(
                        "cells",
                        IntStream.range(0, book.works().size()).boxed().toList(),
                        column -> cell(row.cells().get(column), book.isSetFor(row, column)));
    }

    /** There may be thousands of cells, so each has only the fields that say something. */
    private static JsonObject cell(Markbook.Cell cell, boolean isSet) {
        JsonObject json = Json.object();
        if (cell.attempts().isEmpty()) {
            return isSet ? json.put("missing", true) : json;
        }
        Tally best = cell.best().orElseThrow();
        json.put("right", best.right());
        cell.change().ifPresent(change -> json.put("change", Labels.of(change)));
        if (best.withHelp() > 0) {
            json.put("withHelp", best.withHelp());
        }
        if (best.unanswered() > 0) {
            json.put("unanswered", best.unanswered());
        }
        if (!cell.attempts().get(0).sharedBy().isEmpty()) {
            json.put("shared", true);
        }
        return cell.attempts().size() > 1 ? json.put("attempts", cell.attempts().size()) : json;
    }

    static JsonObject pupil(MarkbookView view, Markbook.Row row) {
        boolean isApart = !view.book().classes().isEmpty() && row.seat().isEmpty();
        return Json.object()
                .put("name", row.name())
                .put("apartText", isApart ? view.whyApart(row) : null)
                .put("inDoubt", row.isInDoubt())
                .putEach("attempts", row.attempts(), MarkbookJson::attempt);
    }

    private static JsonObject attempt(Markbook.Marked marked) {
        Attempt attempt = marked.attempt();
        Work work = attempt.sheet().work();
        return ClassJson.marked(attempt, marked.marks())
                .put("title", work.heading())
                .putRows("boards", work.boards().stream().map(Board::heaps).toList())
                .putTexts(
                        "names",
                        attempt.signed().stream()
                                .map(Result::shownName)
                                .distinct()
                                .toList())
                .put("sharedText", marked.sharedBy().isEmpty() ? null : ClassView.sharedText(marked.sharedBy()))
                .put("undo", marked.assignment().map(given -> undo(given, attempt)));
    }

    /** Returns what to ask {@code register/assign} for, to take an assignment back. */
    private static JsonObject undo(Assignment given, Attempt attempt) {
        return Json.object()
                .put("typed", given.typed())
                .put("class", String.valueOf(given.classId()))
                .put("result", given.attempt().isPresent() ? DrillLink.write(attempt.result()) : null)
                .put("pupil", "");
    }
}
