package org.nimscope.router;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.api.ClassCsv;
import org.nimscope.api.ClassView;
import org.nimscope.api.SetWork;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.markbook.WorkMarks;
import org.nimscope.notation.DrillLink;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.Mark;
import org.nimscope.setwork.Names;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Tally;
import org.nimscope.setwork.Work;

/** A marked class, as the route {@code work/mark} gives it. */
final class ClassJson {
    private ClassJson() {}

    static JsonObject of(ClassView view) {
        Optional<WorkMarks> book = view.book();
        Optional<Work> work = book.map(WorkMarks::work);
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
                        book.map(WorkMarks::hardest).orElse(List.of()),
                        index -> Json.object().put("number", index + 1).put("text", view.trouble(index)))
                .putEach("pupils", book.map(WorkMarks::pupils).orElse(List.of()), ClassJson::pupil)
                .putEach("removed", book.map(WorkMarks::removed).orElse(List.of()), ClassJson::row)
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

    /** An attempt has a link for each name that it came under. A correction has to be made to them all. */
    private static JsonObject row(Attempt attempt) {
        List<String> links = attempt.signed().stream().map(DrillLink::write).toList();
        return Json.object()
                .put("name", attempt.name())
                .put("link", links.get(0))
                .putTexts("links", links);
    }

    private static JsonObject pupil(WorkMarks.Pupil pupil) {
        return marked(pupil.attempt(), pupil.marks())
                .put("attempt", pupil.number())
                .put("attempts", pupil.namesakes());
    }

    static JsonObject marked(Attempt attempt, List<Mark> marks) {
        Sheet sheet = attempt.sheet();
        return tallied(row(attempt), Tally.of(marks))
                .putEach(
                        "cells",
                        indexes(sheet.work()),
                        index -> Json.object()
                                .put("mark", DrillRoutes.nameOf(marks.get(index)))
                                .put("markText", marks.get(index).phrase())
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
