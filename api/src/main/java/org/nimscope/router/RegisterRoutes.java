package org.nimscope.router;

import static org.nimscope.words.Words.say;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.nimscope.api.MarkbookCsv;
import org.nimscope.api.MarkbookView;
import org.nimscope.api.Markbooks;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.markbook.Assignment;
import org.nimscope.markbook.ClassList;
import org.nimscope.markbook.Note;
import org.nimscope.markbook.Register;
import org.nimscope.markbook.Roll;
import org.nimscope.markbook.WorkDate;
import org.nimscope.notation.ClassListText;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.NoteLink;
import org.nimscope.notation.RegisterEntry;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.Names;
import org.nimscope.setwork.Work;

/**
 * The routes of {@link Markbooks}. A request has the register as its {@code codes}, with the time at which each was
 * {@code added}. An answer names codes by their indexes, since a year's register has megabytes of them.
 */
final class RegisterRoutes {
    /** The value of {@code class} that asks for everyone. */
    private static final String EVERYONE = "all";

    private final Markbooks markbooks;

    /** Reading is most of the work on a large register, and each request has nearly the codes of the last. */
    private volatile Map<String, Optional<RegisterEntry>> lastRead = Map.of();

    RegisterRoutes(Markbooks markbooks) {
        this.markbooks = markbooks;
    }

    JsonObject view(Fields request) {
        OpenedRegister opened = open(request.only("codes", "added", "class"));
        Register register = opened.register();
        Map<Work, List<Integer>> ofWork = opened.by(RegisterEntry::work);
        Optional<ClassList> chosen = chosen(register, request);
        Roll roll = new Roll(register);
        return Json.object()
                .putEach(
                        "works",
                        register.works(),
                        work -> ClassJson.heading(work)
                                .put("text", work.describe())
                                .put("rows", roll.rows(work))
                                .put("time", register.dateOf(work).map(WorkDate::time))
                                .putNumbers("indexes", ofWork.getOrDefault(work, List.of())))
                .putEach(
                        "classes",
                        register.classes(),
                        list -> Json.object()
                                .put("id", String.valueOf(list.id()))
                                .put("link", NoteLink.write(list))
                                .put("title", list.title())
                                .putTexts("pupils", list.pupils())
                                .put("list", ClassListText.write(list.pupils())))
                .putNumbers("results", opened.where(entry -> entry instanceof RegisterEntry.OfResult))
                .putNumbers("named", opened.where(RegisterEntry::hasNames))
                .put("nextEdit", register.nextEdit())
                .put("class", chosen.map(list -> String.valueOf(list.id())).orElse(EVERYONE))
                .put("markbook", request.has("class") ? MarkbookJson.of(markbooks.mark(register, chosen)) : null);
    }

    JsonObject pupil(Fields request) {
        Register register = open(request.only("codes", "added", "class", "row")).register();
        MarkbookView view = markbooks.mark(register, chosen(register, request));
        int row = request.integer("row");
        if (row < 0 || row >= view.book().rows().size()) {
            throw new BadInputException(say("the markbook has no such row"));
        }
        return MarkbookJson.pupil(view, view.book().rows().get(row));
    }

    JsonObject csv(Fields request) {
        OpenedRegister opened = open(request.only("codes", "added", "class", "semicolons"));
        Optional<ClassList> chosen = chosen(opened.register(), request);
        MarkbookView view = markbooks.mark(opened.register(), chosen);
        return Json.object()
                .put("csv", MarkbookCsv.of(view, request.flag("semicolons") ? ';' : ','))
                .put(
                        "fileName",
                        Names.forFile(say("Markbook") + " "
                                        + chosen.map(ClassList::title).orElse("")) + ".csv")
                .putNumbers("holds", opened.heldBy(view.book(), chosen));
    }

    /** Makes a class, or with its {@code class} and an {@code edit}, a new list for it. */
    JsonObject classList(Fields request) {
        String title = request.only("title", "list", "class", "edit", "codes").text("title");
        List<String> pupils = markbooks.namesIn(request.text("list"));
        ClassList list = request.has("class")
                ? new ClassList(classId(request), request.integer("edit"), title, pupils)
                : ClassList.of(title, pupils);
        if (request.has("codes")) {
            open(request).register().checkIsNew(list);
        }
        return link(list).put("class", String.valueOf(list.id()));
    }

    /** Says which codes go with a class, and gives those that keep its doubtful names from falling to another. */
    JsonObject withoutClass(Fields request) {
        OpenedRegister opened = open(request.only("codes", "class"));
        long id = classId(request);
        Register register = opened.register();
        Roll roll = new Roll(register);
        List<Roll.Placed> placed = register.works().stream()
                .flatMap(work -> roll.place(work).stream())
                .filter(each -> each.classIds().contains(id))
                .toList();
        List<Attempt> own = placed.stream()
                .filter(each -> each.seat().isPresent())
                .map(Roll.Placed::attempt)
                .toList();
        return Json.object()
                .put(
                        "results",
                        own.stream().filter(attempt -> !attempt.isRemoved()).count())
                .putNumbers(
                        "remove", opened.indexesOf(own, entry -> entry.classId().equals(Optional.of(id))))
                .putTexts(
                        "add",
                        placed.stream()
                                .filter(Roll.Placed::isInDoubt)
                                .map(each -> NoteLink.write(Assignment.doubting(each.attempt())))
                                .toList());
    }

    /** Gives a name to a pupil; or with a {@code result}, only that attempt. */
    JsonObject assign(Fields request) {
        request.only("edit", "typed", "result", "class", "pupil");
        OptionalLong attempt = request.has("result")
                ? OptionalLong.of(DrillLink.read(request.text("result")).id())
                : OptionalLong.empty();
        return link(new Assignment(
                request.integer("edit"), request.text("typed"), attempt, classId(request), request.text("pupil")));
    }

    JsonObject date(Fields request) {
        Work work = DrillLink.read(request.only("edit", "work", "time").text("work"))
                .work();
        return link(new WorkDate(request.integer("edit"), work, request.whole("time")));
    }

    private static JsonObject link(Note note) {
        return Json.object().put("link", NoteLink.write(note));
    }

    /** An id is text in JSON, as JavaScript would round a large number. */
    private static long classId(Fields request) {
        try {
            return Long.parseLong(request.text("class"));
        } catch (NumberFormatException notAnId) {
            throw new BadInputException(say("\"class\" must be the id of a class"));
        }
    }

    /** A class that is not here, as after another tab has deleted it, gives way to the first. */
    private static Optional<ClassList> chosen(Register register, Fields request) {
        String id = request.optionalText("class").orElse(EVERYONE);
        List<ClassList> classes = id.equals(EVERYONE) ? List.of() : register.classes();
        return Stream.concat(classes.stream().filter(list -> id.equals(String.valueOf(list.id()))), classes.stream())
                .findFirst();
    }

    private OpenedRegister open(Fields request) {
        List<String> codes = request.texts("codes");
        Map<String, Optional<RegisterEntry>> before = lastRead;
        Map<String, Optional<RegisterEntry>> read = new HashMap<>();
        List<Optional<RegisterEntry>> entries = codes.stream()
                .map(code -> read.computeIfAbsent(
                        code, key -> before.containsKey(key) ? before.get(key) : RegisterEntry.ofCode(key)))
                .toList();
        lastRead = read;
        return new OpenedRegister(
                markbooks.emptyRegister(), entries, request.has("added") ? request.wholes("added") : new long[0]);
    }
}
