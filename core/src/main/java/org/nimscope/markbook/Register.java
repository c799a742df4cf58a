package org.nimscope.markbook;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.nimscope.rules.BadInputException;
import org.nimscope.setwork.Alphabet;
import org.nimscope.setwork.HandedIn;
import org.nimscope.setwork.Spellings;
import org.nimscope.setwork.Work;

/** All that a teacher has: work, results and notes. It is the same for any order of arrival. */
public final class Register {
    /** Where two computers made the same edit of one class, the choice only has to be the same on both. */
    private static final Comparator<ClassList> NEWEST_LIST = Comparator.comparingInt(ClassList::edit)
            .thenComparingInt(list -> list.pupils().size())
            .thenComparing(list -> list.title() + list.pupils());

    /** Work is dated when it is first seen, so of two dates that the teacher did not choose, the earlier is nearer. */
    private static final Comparator<WorkDate> BEST_DATE =
            Comparator.comparingInt(WorkDate::edit).thenComparingLong(date -> -date.time());

    private final Spellings spellings;
    private final Map<Work, List<HandedIn>> results = new HashMap<>();
    private final Map<Long, ClassList> classes = new TreeMap<>();
    private final Map<Work, WorkDate> dates = new HashMap<>();
    private final Set<Assignment> assignments = new HashSet<>();
    private int lastEdit;

    public Register(Alphabet alphabet) {
        spellings = new Spellings(alphabet);
    }

    public void add(Work work) {
        results.computeIfAbsent(work, key -> new ArrayList<>());
    }

    public void add(HandedIn handed) {
        results.computeIfAbsent(handed.result().sheet().work(), key -> new ArrayList<>())
                .add(handed);
    }

    public void add(Note note) {
        lastEdit = Math.max(lastEdit, note.edit());
        if (note instanceof ClassList list) {
            classes.merge(list.id(), list, (one, other) -> NEWEST_LIST.compare(one, other) >= 0 ? one : other);
        } else if (note instanceof WorkDate date) {
            add(date.work());
            dates.merge(date.work(), date, (one, other) -> BEST_DATE.compare(one, other) >= 0 ? one : other);
        } else if (note instanceof Assignment assignment) {
            assignments.add(assignment);
        }
    }

    /** Returns the number that makes a note outrank all that are here. */
    public int nextEdit() {
        return lastEdit + 1;
    }

    /**
     * Adds a class from outside, and returns it. If most of a class that is here are on it, it is that class as it is
     * now, and keeps its assignments.
     */
    public ClassList addOrUpdate(ClassList given) {
        ClassList list = mostlyIn(given)
                .map(known -> known.pupils().equals(given.pupils())
                        ? known
                        : new ClassList(known.id(), nextEdit(), known.title(), given.pupils()))
                .orElse(given);
        add(list);
        return list;
    }

    /** Refuses a class that is here already. Every name in it would fit two pupils, and so count for neither. */
    public void checkIsNew(ClassList given) {
        for (ClassList known : classes.values()) {
            if (known.id() != given.id()
                    && spellings
                            .of(known.title())
                            .plain()
                            .equals(spellings.of(given.title()).plain())) {
                throw new BadInputException(say(
                        "there is a class {title} already; change its list, or give this one another name",
                        known.title()));
            }
        }
        Optional<ClassList> same = mostlyIn(given).filter(known -> !classes.containsKey(given.id()));
        if (same.isPresent()) {
            throw new BadInputException(say(
                    "most of the pupils of {title} are on this list; change that class's list, or delete it first",
                    same.get().title()));
        }
    }

    /** Returns the class that shares more than half of its pupils, and of a list's, with that list. */
    private Optional<ClassList> mostlyIn(ClassList given) {
        return classes().stream()
                .filter(known -> 2 * shared(known, given)
                        > Math.max(known.pupils().size(), given.pupils().size()))
                .max(Comparator.comparingLong(known -> shared(known, given)));
    }

    private long shared(ClassList one, ClassList other) {
        Set<String> names =
                one.pupils().stream().map(name -> spellings.of(name).plain()).collect(Collectors.toSet());
        return other.pupils().stream()
                .filter(name -> names.contains(spellings.of(name).plain()))
                .count();
    }

    /** Returns the work in the order of the term: by its date, and what has none by its title, after the rest. */
    public List<Work> works() {
        return results.keySet().stream()
                .sorted(Comparator.<Work>comparingLong(
                                work -> dateOf(work).map(WorkDate::time).orElse(Long.MAX_VALUE))
                        .thenComparing(Work::title, spellings.order())
                        .thenComparing(work -> work.title() + work.boards() + work.rules() + work.helpAllowed()))
                .toList();
    }

    public Optional<WorkDate> dateOf(Work work) {
        return Optional.ofNullable(dates.get(work));
    }

    public List<HandedIn> resultsOf(Work work) {
        return results.getOrDefault(work, List.of());
    }

    public List<ClassList> classes() {
        return classes.values().stream()
                .sorted(Comparator.comparing(ClassList::title, spellings.order()))
                .toList();
    }

    /** Returns the assignments to the classes that are here, and the doubts, the earliest first. */
    public List<Assignment> assignments() {
        return assignments.stream()
                .filter(assignment -> assignment.isDoubt() || classes.containsKey(assignment.classId()))
                .sorted(Comparator.comparingInt(Assignment::edit)
                        .thenComparing(Assignment::typed)
                        .thenComparingLong(assignment -> assignment.attempt().orElse(-1))
                        .thenComparingLong(Assignment::classId)
                        .thenComparing(Assignment::pupil))
                .toList();
    }

    public Spellings spellings() {
        return spellings;
    }
}
