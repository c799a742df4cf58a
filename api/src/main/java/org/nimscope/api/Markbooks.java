package org.nimscope.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.nimscope.markbook.ClassList;
import org.nimscope.markbook.Markbook;
import org.nimscope.markbook.MarkbookMaker;
import org.nimscope.markbook.Note;
import org.nimscope.markbook.Register;
import org.nimscope.notation.ClassListText;
import org.nimscope.notation.HandIns;
import org.nimscope.setwork.Alphabet;
import org.nimscope.setwork.Spellings;
import org.nimscope.setwork.Work;
import org.nimscope.solver.Solver;

/** A teacher's classes over a term. The front keeps her register, and hands it in with each question. */
public final class Markbooks {
    private final Solver solver;
    private final Scheduler scheduler;
    private final Alphabet alphabet;

    Markbooks(Solver solver, Scheduler scheduler, Alphabet alphabet) {
        this.solver = solver;
        this.scheduler = scheduler;
        this.alphabet = alphabet;
    }

    public Register emptyRegister() {
        return new Register(alphabet);
    }

    public Register registerOf(HandIns handIns) {
        return handIns.register(alphabet);
    }

    /** Reads the names in a class list, however it was typed or saved. */
    public List<String> namesIn(String classList) {
        return ClassListText.read(classList, new Spellings(alphabet));
    }

    /** Marks a term for one class, or for everyone. */
    public MarkbookView mark(Register register, Optional<ClassList> only) {
        MarkbookMaker maker = new MarkbookMaker(register, only);
        List<Work> works = register.works();
        for (Work work : works) {
            SetWork.run(scheduler, work, () -> maker.add(work, solver));
        }
        Markbook book = maker.markbook();
        List<Note> notes = new ArrayList<>(book.classes());
        register.assignments().stream()
                .filter(given -> book.classes().stream().anyMatch(list -> list.id() == given.classId()))
                .forEach(notes::add);
        notes.addAll(book.doubts());
        // A date has its work in it, so everyone's markbook also saves the work that nobody has handed in yet.
        (only.isPresent() ? book.works() : works)
                .forEach(work -> register.dateOf(work).ifPresent(notes::add));
        return new MarkbookView(book, notes);
    }
}
