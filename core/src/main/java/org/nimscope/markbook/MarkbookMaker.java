package org.nimscope.markbook;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.Marker;
import org.nimscope.setwork.Work;
import org.nimscope.solver.Solver;

/** Makes a {@link Markbook} from a register, a column at a time. */
public final class MarkbookMaker {
    private static final Comparator<Markbook.Marked> BEST_FIRST = Comparator.<Markbook.Marked>comparingInt(
                    marked -> -marked.tally().right())
            .thenComparingInt(marked -> -marked.tally().withHelp())
            .thenComparingInt(marked -> marked.tally().unanswered())
            .thenComparing(Markbook.Marked::attempt, Attempt.BY_ID);

    /** A row is a pupil's seat, or else a plain name. */
    private record RowKey(Optional<Seat> seat, String plainName, boolean isInDoubt) {}

    private final Register register;
    private final Optional<ClassList> only;
    private final Roll roll;
    private final List<Work> works = new ArrayList<>();
    private final List<Set<Long>> classesOfWorks = new ArrayList<>();
    private final List<Attempt> removed = new ArrayList<>();
    private final Map<RowKey, Map<Integer, List<Markbook.Marked>>> rows = new LinkedHashMap<>();

    /** Without a class, the markbook has everyone in the register. */
    public MarkbookMaker(Register register, Optional<ClassList> only) {
        this.register = register;
        this.only = only;
        roll = new Roll(register);
    }

    /** Marks a piece of work. It becomes the next column, unless nobody here has handed it in. */
    public MarkbookMaker add(Work work, Solver solver) {
        Marker marker = new Marker(solver);
        boolean isHandedIn = false;
        Set<Long> classIds = new HashSet<>();
        List<Roll.Placed> all = roll.place(work);
        Map<Long, List<String>> shared = roll.sharedAttempts(all);
        for (Roll.Placed placed : all) {
            Attempt attempt = placed.attempt();
            if (!only.map(placed::isIn).orElse(true)) {
                continue;
            }
            if (attempt.isRemoved()) {
                removed.add(attempt);
                continue;
            }
            String name = placed.seat().isPresent()
                    ? ""
                    : register.spellings().of(attempt.name()).plain();
            rows.computeIfAbsent(new RowKey(placed.seat(), name, placed.isInDoubt()), key -> new HashMap<>())
                    .computeIfAbsent(works.size(), column -> new ArrayList<>())
                    .add(new Markbook.Marked(
                            attempt,
                            marker.marks(attempt.sheet()),
                            placed.assignment(),
                            shared.getOrDefault(attempt.sheet().id(), List.of())));
            classIds.addAll(placed.classIds());
            isHandedIn = true;
        }
        if (isHandedIn) {
            works.add(work);
            classesOfWorks.add(classIds);
        }
        return this;
    }

    public Markbook markbook() {
        List<ClassList> classes = only.map(List::of).orElseGet(register::classes);
        List<Markbook.Row> pupils = classes.stream()
                .flatMap(list -> list.pupils().stream()
                        .map(name -> row(name, new RowKey(Optional.of(new Seat(list.id(), name)), "", false))))
                .toList();
        List<Markbook.Row> others = rows.entrySet().stream()
                .filter(entry -> entry.getKey().seat().isEmpty())
                .map(entry -> row(fullestName(entry.getValue().values()), entry.getKey()))
                .sorted(Comparator.comparing(
                                Markbook.Row::name, register.spellings().order())
                        .thenComparing(Markbook.Row::isInDoubt))
                .toList();
        return new Markbook(classes, works, classesOfWorks, pupils, others, removed);
    }

    private static String fullestName(Collection<List<Markbook.Marked>> cells) {
        return cells.stream()
                .flatMap(List::stream)
                .map(marked -> marked.attempt().name())
                .min(Attempt.FULLEST_NAME_FIRST)
                .orElseThrow();
    }

    private Markbook.Row row(String name, RowKey key) {
        Map<Integer, List<Markbook.Marked>> byColumn = rows.getOrDefault(key, Map.of());
        List<Markbook.Cell> cells = new ArrayList<>();
        Optional<Markbook.Marked> before = Optional.empty();
        for (int column = 0; column < works.size(); column++) {
            List<Markbook.Marked> attempts = new ArrayList<>(byColumn.getOrDefault(column, List.of()));
            attempts.sort(BEST_FIRST);
            if (attempts.isEmpty()) {
                cells.add(new Markbook.Cell(attempts, Optional.empty()));
            } else {
                cells.add(new Markbook.Cell(attempts, before.map(earlier -> change(earlier, attempts.get(0)))));
                before = Optional.of(attempts.get(0));
            }
        }
        return new Markbook.Row(name, key.seat(), key.isInDoubt(), cells);
    }

    private static Markbook.Change change(Markbook.Marked before, Markbook.Marked now) {
        // Two fractions, compared without dividing.
        int gain = now.tally().right() * before.marks().size()
                - before.tally().right() * now.marks().size();
        return gain > 0 ? Markbook.Change.UP : gain < 0 ? Markbook.Change.DOWN : Markbook.Change.SAME;
    }
}
