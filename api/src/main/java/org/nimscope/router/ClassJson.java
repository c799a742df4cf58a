package org.nimscope.router;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.api.ClassCsv;
import org.nimscope.api.ClassView;
import org.nimscope.api.SetWork;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.DrillLink;
import org.nimscope.setwork.Markbook;
import org.nimscope.setwork.Names;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Tally;
import org.nimscope.setwork.Work;

/** A marked class, as the route {@code work/mark} gives it. */
final class ClassJson {
    private ClassJson() {}

    static JsonObject of(ClassView view) {
        Optional<Markbook> book = view.book();
        Optional<Work> work = book.map(Markbook::work);
        return Json.object()
                .put("work", work.map(ClassJson::heading).orElse(null))
                .put("summary", view.summary())
                .put("countsText", view.counts())
                .putEach(
                        "boards",
                        work.map(ClassJson::indexes).orElse(List.of()),
                        index -> tallied(
                                puzzle(work.orElseThrow(), view.answers(), index),
                                book.orElseThrow().tallyOf(index)))
                .putEach(
                        "hardest",
                        book.map(Markbook::hardest).orElse(List.of()),
                        index -> Json.object().put("number", index + 1).put("text", view.trouble(index)))
                .putEach("pupils", book.map(Markbook::pupils).orElse(List.of()), ClassJson::pupil)
                .putEach("removed", book.map(Markbook::removed).orElse(List.of()), ClassJson::row)
                .putEach("setAside", view.setAside(), ClassJson::aside)
                .put("csv", book.map(marked -> ClassCsv.of(marked, ',')).orElse(null))
                .put(
                        "semicolonCsv",
                        book.map(marked -> ClassCsv.of(marked, ';')).orElse(null))
                .put("fileName", Names.forFile(work.map(Work::title).orElse("")) + ".csv")
                .put("note", SetWork.caution());
    }

    static JsonObject heading(Work work) {
        return Json.object()
                .put("link", DrillLink.write(Sheet.blank(work)))
                .put("title", work.shownTitle())
                .put("rulesText", work.rules().toString());
    }

    static JsonObject puzzle(Work work, List<String> answers, int index) {
        return Json.object()
                .put("number", index + 1)
                .put("heaps", work.boards().get(index).heaps())
                .put("answer", answers.get(index));
    }

    private static JsonObject row(Result result) {
        return Json.object().put("name", result.shownName()).put("link", DrillLink.write(result));
    }

    private static JsonObject pupil(Markbook.Pupil pupil) {
        Sheet sheet = pupil.result().sheet();
        return tallied(row(pupil.result()), Tally.of(pupil.marks()))
                .put("attempt", pupil.attempt())
                .put("attempts", pupil.attempts())
                .putEach(
                        "cells",
                        indexes(sheet.work()),
                        index -> Json.object()
                                .put("mark", DrillRoutes.nameOf(pupil.marks().get(index)))
                                .put("markText", pupil.marks().get(index).phrase())
                                .put(
                                        "answer",
                                        index < sheet.answers().size()
                                                ? DrillLink.write(
                                                        sheet.answers().get(index))
                                                : null)
                                .putTexts("help", DrillRoutes.namesOf(sheet.helpOn(index))));
    }

    private static JsonObject tallied(JsonObject object, Tally tally) {
        return object.put("right", tally.right())
                .put("withHelp", tally.withHelp())
                .put("wrong", tally.wrong())
                .put("unanswered", tally.unanswered());
    }

    static JsonObject aside(SetAside aside) {
        String reason = switch (aside.reason()) {
            case DAMAGED -> "damaged";
            case OTHER_WORK -> "other-work";
            case REPEAT -> "repeat";
            case NO_RESULT -> "no-result";
        };
        return Json.object()
                .put("where", aside.where())
                .put("name", aside.name())
                .put("reason", reason)
                .put("text", aside.describe());
    }

    static List<Integer> indexes(Work work) {
        return IntStream.range(0, work.boards().size()).boxed().toList();
    }
}
