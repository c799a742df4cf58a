package org.nimscope.markbook;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Spelling;
import org.nimscope.setwork.Spellings;

/** Finds the pupils whom the name on a result could mean, in the class lists and the teacher's assignments. */
final class NameLookup {
    /** The forms in which a name is looked for, the strictest first. So a class may have both a Zoe and a Zoë. */
    private static final List<Function<Spelling, String>> FORMS =
            List.of(Spelling::exact, Spelling::plain, Spelling::inAnyOrder, Spelling::withUmlautsSpeltOut);

    /**
     * A pupil whom a name could mean.
     *
     * @param isSure false for a mere likeness, which can cast doubt on another candidate, but never earns a mark
     * @param assignment what makes it this pupil's, if the name alone does not
     */
    record Candidate(Seat seat, boolean isSure, Optional<Assignment> assignment) {
        Candidate unsure() {
            return new Candidate(seat, false, Optional.empty());
        }
    }

    /** What an assignment is about: a name, in the class or on the attempt that has the id. */
    private record Subject(long id, String plainName) {}

    private final Spellings spellings;
    private final List<ClassList> classes;
    private final Map<Subject, Assignment> ofNames = new HashMap<>();
    private final Map<Subject, Assignment> ofAttempts = new HashMap<>();
    private final Set<Subject> doubted = new HashSet<>();
    private final Map<String, List<Candidate>> byName = new HashMap<>();

    NameLookup(Register register) {
        spellings = register.spellings();
        classes = register.classes();
        for (Assignment each : register.assignments()) {
            if (each.attempt().isEmpty()) {
                ofNames.put(subject(each.classId(), each.typed()), each);
            } else if (each.isDoubt()) {
                doubted.add(subject(each.attempt().getAsLong(), each.typed()));
            } else {
                ofAttempts.put(subject(each.attempt().getAsLong(), each.typed()), each);
            }
        }
    }

    List<Candidate> candidates(Result result) {
        Subject attempt = subject(result.sheet().id(), result.shownName());
        for (ClassList list : classes) {
            Optional<Candidate> given = assigned(list, ofAttempts.get(attempt));
            if (given.isPresent()) {
                return List.of(given.get());
            }
        }
        List<Candidate> all = byName.computeIfAbsent(result.shownName(), this::candidates);
        return doubted.contains(attempt) ? all.stream().map(Candidate::unsure).toList() : all;
    }

    private List<Candidate> candidates(String name) {
        List<Candidate> found = new ArrayList<>();
        List<ClassList> without = new ArrayList<>();
        for (ClassList list : classes) {
            List<Candidate> inClass = candidates(list, name);
            found.addAll(inClass);
            without.addAll(inClass.isEmpty() ? List.of(list) : List.of());
        }
        // "Sam" was assigned with one class in mind. The Sam Novak of another may sign that way too.
        if (found.stream().anyMatch(candidate -> candidate.assignment().isPresent())) {
            for (ClassList list : without) {
                list.pupils().stream()
                        .filter(pupil -> spellings.of(pupil).resembles(spellings.of(name)))
                        .forEach(
                                pupil -> found.add(new Candidate(new Seat(list.id(), pupil), false, Optional.empty())));
            }
        }
        return found;
    }

    /** The list comes before an assignment, so that an Annie who joins the class gets her own results. */
    private List<Candidate> candidates(ClassList list, String name) {
        List<Candidate> listed = matches(list, name).stream()
                .map(pupil -> new Candidate(new Seat(list.id(), pupil), true, Optional.empty()))
                .toList();
        return listed.size() == 1
                ? listed
                : assigned(list, ofNames.get(subject(list.id(), name)))
                        .map(List::of)
                        .orElse(listed);
    }

    /** An assignment lapses if its pupil leaves the list. */
    private Optional<Candidate> assigned(ClassList list, @Nullable Assignment given) {
        if (given == null || given.classId() != list.id() || given.pupil().isEmpty()) {
            return Optional.empty();
        }
        List<String> pupils = matches(list, given.pupil());
        return pupils.size() == 1
                ? Optional.of(new Candidate(new Seat(list.id(), pupils.get(0)), true, Optional.of(given)))
                : Optional.empty();
    }

    private List<String> matches(ClassList list, String name) {
        for (Function<Spelling, String> form : FORMS) {
            String wanted = form.apply(spellings.of(name));
            List<String> found = list.pupils().stream()
                    .filter(pupil -> form.apply(spellings.of(pupil)).equals(wanted))
                    .toList();
            if (!found.isEmpty()) {
                return found;
            }
        }
        return List.of();
    }

    private Subject subject(long id, String name) {
        return new Subject(id, spellings.of(name).plain());
    }
}
