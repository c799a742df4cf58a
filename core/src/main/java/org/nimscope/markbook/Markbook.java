package org.nimscope.markbook;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.Mark;
import org.nimscope.setwork.Tally;
import org.nimscope.setwork.Work;

/**
 * A term's marks: a row for each pupil, and a column for each piece of work that any of them has handed in.
 *
 * @param classes whose pupils it shows
 * @param classesOfWorks for each piece of work, the ids of the classes that did it; none if that is not known
 * @param pupils those on the lists, in the lists' order
 * @param others the names that are on no list, or that could be several pupils'
 * @param removed the attempts that the teacher has taken out
 */
public record Markbook(
        List<ClassList> classes,
        List<Work> works,
        List<Set<Long>> classesOfWorks,
        List<Row> pupils,
        List<Row> others,
        List<Attempt> removed) {

    /** How a score stands to the pupil's one before, each as a share of its boards. */
    public enum Change {
        UP,
        SAME,
        DOWN
    }

    /**
     * An attempt, with its marks.
     *
     * @param assignment what gave it to its pupil, if the name alone did not
     * @param sharedBy if it is in other rows too, all the names that it came under
     */
    public record Marked(Attempt attempt, List<Mark> marks, Optional<Assignment> assignment, List<String> sharedBy) {
        public Tally tally() {
            return Tally.of(marks);
        }
    }

    /** One pupil's attempts at one piece of work. Results carry no time, so the best counts, and it comes first. */
    public record Cell(List<Marked> attempts, Optional<Change> change) {
        public Optional<Tally> best() {
            return attempts.stream().findFirst().map(Marked::tally);
        }
    }

    /** A row among the others has no seat. It is in doubt if its name could be more than one pupil's. */
    public record Row(String name, Optional<Seat> seat, boolean isInDoubt, List<Cell> cells) {
        public List<Marked> attempts() {
            return cells.stream().flatMap(cell -> cell.attempts().stream()).toList();
        }
    }

    public List<Row> rows() {
        return Stream.concat(pupils.stream(), others.stream()).toList();
    }

    /** Returns the rows that make the class: its pupils, or everyone where there is no list. */
    public List<Row> members() {
        return classes.isEmpty() ? others : pupils;
    }

    /** Returns the rows that are shown apart from the class. */
    public List<Row> apart() {
        return classes.isEmpty() ? List.of() : others;
    }

    /** Returns all the attempts, the removed ones too. */
    public List<Attempt> attempts() {
        return Stream.concat(
                        rows().stream().flatMap(row -> row.attempts().stream()).map(Marked::attempt), removed.stream())
                .toList();
    }

    /** Returns whether a row is expected to hand a piece of work in: it is a pupil's whose class did that work. */
    public boolean isSetFor(Row row, int column) {
        Set<Long> ids = classesOfWorks.get(column);
        return classes.isEmpty()
                || row.seat()
                        .filter(seat -> ids.isEmpty() || ids.contains(seat.classId()))
                        .isPresent();
    }

    /** Returns the title of the class that a row is in, or nothing for a row that is among the others. */
    public Optional<String> classOf(Row row) {
        return classes.stream()
                .filter(list -> row.seat().map(Seat::classId).equals(Optional.of(list.id())))
                .map(ClassList::title)
                .findFirst();
    }

    /** Returns notes that keep each attempt that is in doubt apart, even without one of the classes. */
    public List<Assignment> doubts() {
        return others.stream()
                .filter(Row::isInDoubt)
                .flatMap(row -> row.attempts().stream())
                .map(marked -> Assignment.doubting(marked.attempt()))
                .toList();
    }
}
