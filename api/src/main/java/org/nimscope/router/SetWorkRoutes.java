package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.nimscope.api.SetWork;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.HandIns;
import org.nimscope.notation.NoteLink;
import org.nimscope.notation.RuleFields;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.setwork.HandedIn;
import org.nimscope.setwork.Names;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Work;

/** The routes of {@link SetWork}. A register is a set of links that the caller keeps; no route depends on their order. */
record SetWorkRoutes(SetWork setWork, DrillRoutes drills) {
    JsonObject create(Fields request) {
        request.only(RuleFields.and("boards", "count", "heapCount", "largest", "seed", "help", "title", "address"));
        List<Board> boards = request.has("boards")
                ? typedBoards(request.only(RuleFields.and("boards", "help", "title", "address"))
                        .text("boards"))
                : drills.deal(request);
        String title = request.has("title") ? request.text("title") : "";
        Work work =
                SetWork.titled(RuleFields.read(request), boards, !request.has("help") || request.flag("help"), title);
        return json(work, request)
                .put(
                        "notice",
                        DrillRoutes.kind(request)
                                .shortfall(work.rules(), boards)
                                .orElse(null));
    }

    JsonObject view(Fields request) {
        return json(DrillRoutes.linked(request.only("link", "address")).work(), request);
    }

    JsonObject mark(Fields request) {
        HandIns handIns = handIns(request.only("texts", "files", "names", "work"));
        Optional<Work> work = request.has("work")
                ? Optional.of(DrillLink.read(request.text("work")).work())
                : Optional.empty();
        return ClassJson.of(setWork.mark(handIns, work));
    }

    /** Finds the links in some texts, and sorts them by their work. */
    JsonObject read(Fields request) {
        HandIns handIns = handIns(request.only("texts", "files", "names"));
        ToIntFunction<Work> rows = setWork.rows(handIns);
        Map<Work, List<HandedIn>> byWork = new LinkedHashMap<>();
        handIns.works().forEach(work -> byWork.put(work, new ArrayList<>()));
        handIns.results()
                .forEach(
                        handed -> byWork.computeIfAbsent(handed.result().sheet().work(), work -> new ArrayList<>())
                                .add(handed));
        return Json.object()
                .putEach(
                        "works",
                        List.copyOf(byWork.entrySet()),
                        each -> ClassJson.heading(each.getKey())
                                .put("text", each.getKey().describe())
                                .put("rows", rows.applyAsInt(each.getKey()))
                                .putTexts(
                                        "results",
                                        each.getValue().stream()
                                                .map(handed -> DrillLink.write(handed.result()))
                                                .toList())
                                .putTexts(
                                        "names",
                                        each.getValue().stream()
                                                .map(handed -> handed.result().shownName())
                                                .toList()))
                .putTexts("notes", handIns.notes().stream().map(NoteLink::write).toList())
                .putEach("setAside", handIns.unread(), ClassJson::aside);
    }

    /** Gives a copy of a result that renames, removes or restores its row. */
    JsonObject correct(Fields request) {
        Result result =
                DrillLink.readResult(request.only("link", "name", "removed").text("link"));
        Result named = request.has("name") ? result.renamed(request.text("name")) : result;
        return Json.object()
                .put("link", DrillLink.write(request.has("removed") ? named.removed(request.flag("removed")) : named));
    }

    private static HandIns handIns(Fields request) {
        List<String> files = request.has("files") ? request.texts("files") : List.of();
        List<String> texts = request.has("files") && !request.has("texts") ? List.of() : request.texts("texts");
        Iterator<String> names = (request.has("names") ? request.texts("names") : List.<String>of()).iterator();
        HandIns handIns = new HandIns();
        texts.forEach(text -> handIns.add(names.hasNext() ? names.next() : "", text));
        files.forEach(file -> handIns.add(names.hasNext() ? names.next() : "", fromBase64(file)));
        return handIns;
    }

    private static byte[] fromBase64(String file) {
        try {
            return Base64.getDecoder().decode(file);
        } catch (IllegalArgumentException notBase64) {
            throw new BadInputException(say("each of \"files\" must be a file's bytes in base 64"));
        }
    }

    /** A board a line, as typed into a box. */
    private static List<Board> typedBoards(String text) {
        List<Board> boards = new ArrayList<>();
        String[] lines = text.split("\r\n|[\r\n]", -1);
        for (int i = 0; i < lines.length; i++) {
            try {
                BoardLine.read(lines[i]).ifPresent(boards::add);
            } catch (BadInputException bad) {
                throw new BadInputException(say("line {number}: {reason}", i + 1, String.valueOf(bad.getMessage())));
            }
        }
        if (boards.isEmpty()) {
            throw new BadInputException(say("there are no boards; type one on each line, such as 5 6 7"));
        }
        DrillLink.checkFits(boards.size());
        return boards;
    }

    private JsonObject json(Work work, Fields request) {
        List<String> answers = setWork.answers(work);
        return ClassJson.heading(work)
                .put("rules", Wire.rules(work.rules()))
                .put("helpAllowed", work.helpAllowed())
                .putEach("puzzles", ClassJson.indexes(work), index -> ClassJson.puzzle(work, answers, index))
                .put("worksheet", setWork.worksheet(work, say("These are the boards of the pupils' link.")))
                .put("fileName", Names.forFile(work.title()) + ".html")
                .put("workFile", HandIns.file(work))
                .put("workFileName", Names.forFile(work.title()) + ".txt")
                .put("warning", Wire.warning(request))
                .put("note", SetWork.caution());
    }
}
