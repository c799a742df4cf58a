package org.nimscope.notation;

import java.util.Optional;
import org.nimscope.markbook.Assignment;
import org.nimscope.markbook.ClassList;
import org.nimscope.markbook.Note;
import org.nimscope.markbook.WorkDate;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Work;

/** What one code of a teacher's register holds. */
public sealed interface RegisterEntry {
    record OfWork(Work set) implements RegisterEntry {}

    record OfResult(Result result) implements RegisterEntry {}

    record OfNote(Note note) implements RegisterEntry {}

    /** Returns the work that it is about, if any. */
    default Optional<Work> work() {
        if (this instanceof OfNote noted) {
            return noted.note() instanceof WorkDate date ? Optional.of(date.work()) : Optional.empty();
        }
        return Optional.of(
                this instanceof OfResult handed ? handed.result().sheet().work() : ((OfWork) this).set());
    }

    /** Returns the id of the class that it is about, if any. */
    default Optional<Long> classId() {
        Note note = this instanceof OfNote noted ? noted.note() : null;
        if (note instanceof ClassList list) {
            return Optional.of(list.id());
        }
        return note instanceof Assignment given ? Optional.of(given.classId()) : Optional.empty();
    }

    default boolean hasNames() {
        return this instanceof OfResult || classId().isPresent();
    }

    /** Returns nothing for a code that cannot be read, such as a newer release's. */
    static Optional<RegisterEntry> ofCode(String code) {
        try {
            return Code.findAll(code).stream()
                    .filter(FoundLink::isWhole)
                    .findFirst()
                    .flatMap(found -> ofLink(found.link()));
        } catch (BadInputException unreadable) {
            return Optional.empty();
        }
    }

    /** Returns nothing for a link of another kind, such as a game's. */
    static Optional<RegisterEntry> ofLink(String link) {
        if (link.contains("&note=")) {
            return Optional.of(new OfNote(NoteLink.read(link)));
        }
        if (link.contains("&name=")) {
            return Optional.of(new OfResult(DrillLink.result(DrillLink.parts(link))));
        }
        return link.contains("&boards=")
                ? Optional.of(new OfWork(DrillLink.sheet(DrillLink.parts(link)).work()))
                : Optional.empty();
    }
}
