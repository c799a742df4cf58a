package org.nimscope.notation;

import java.util.List;
import java.util.OptionalLong;
import org.nimscope.markbook.Assignment;
import org.nimscope.markbook.ClassList;
import org.nimscope.markbook.Note;
import org.nimscope.markbook.WorkDate;
import org.nimscope.setwork.Sheet;

/**
 * A teacher's {@link Note}. It is kept as a {@link Code}, beside the results, and its text is one of
 *
 * <pre>
 * v=1&amp;note=class&amp;edit=0&amp;class=81&amp;title=7A&amp;pupils=Pupil A(a line break)Pupil B
 * v=1&amp;note=name&amp;edit=1&amp;class=81&amp;typed=A&amp;pupil=Pupil A&amp;attempt=80417
 * v=1&amp;note=date&amp;edit=0&amp;time=1798000000000&amp;work=NIM1…END
 * </pre>
 */
public final class NoteLink {
    private static final int VERSION = 1;
    private static final List<String> NAMES =
            List.of("note", "edit", "class", "title", "pupils", "typed", "pupil", "attempt", "time", "work");

    private NoteLink() {}

    public static String write(Note note) {
        String start = "v=" + VERSION + "&note=";
        if (note instanceof ClassList list) {
            return Code.of(start + "class&edit=" + note.edit() + "&class=" + list.id()
                    + LinkParts.writeText("title", list.title())
                    + LinkParts.writeText("pupils", String.join("\n", list.pupils())));
        }
        if (note instanceof Assignment given) {
            return Code.of(start + "name&edit=" + note.edit() + "&class=" + given.classId()
                    + LinkParts.writeText("typed", given.typed())
                    + LinkParts.writeText("pupil", given.pupil())
                    + LinkParts.write(
                            "attempt", given.attempt().stream().boxed().toList()));
        }
        WorkDate date = (WorkDate) note;
        return Code.of(start + "date&edit=" + note.edit() + "&time=" + date.time() + "&work="
                + DrillLink.write(Sheet.blank(date.work())));
    }

    static Note read(String link) {
        LinkParts parts = new LinkParts(link, VERSION, NAMES);
        int edit = parts.integer("edit", 0);
        long classId = parts.number("class", 0);
        return switch (parts.text("note", "")) {
            case "class" ->
                new ClassList(
                        classId,
                        edit,
                        parts.decodedText("title"),
                        List.of(parts.decodedText("pupils").split("\n", -1)));
            case "name" ->
                new Assignment(
                        edit,
                        parts.decodedText("typed"),
                        parts.has("attempt") ? OptionalLong.of(parts.number("attempt", 0)) : OptionalLong.empty(),
                        classId,
                        parts.decodedText("pupil"));
            case "date" ->
                new WorkDate(edit, DrillLink.read(parts.text("work", "")).work(), parts.number("time", 0));
            default -> throw LinkParts.damaged("note");
        };
    }
}
