package org.nimscope.markbook;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.nimscope.markbook.NameLookup.Candidate;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.Sheet;
import org.nimscope.setwork.Spellings;
import org.nimscope.setwork.Work;

/** Tells which pupil on the class lists made each attempt. Where it could be either of two, it does not choose. */
public final class Roll {
    /**
     * An attempt, and who made it.
     *
     * @param seat absent if the name is on no list, or is in doubt
     * @param isInDoubt whether the name could be more than one pupil's
     * @param classIds the classes whose markbook shows it; none for all of them
     * @param assignment what gave it to its pupil, if the name alone did not
     */
    public record Placed(
            Attempt attempt,
            Optional<Seat> seat,
            boolean isInDoubt,
            Set<Long> classIds,
            Optional<Assignment> assignment) {
        boolean isIn(ClassList list) {
            return classIds.isEmpty() || classIds.contains(list.id());
        }
    }

    private final Register register;
    private final NameLookup lookup;

    public Roll(Register register) {
        this.register = register;
        lookup = new NameLookup(register);
    }

    /** Places the attempts at one piece of work, the removed ones too. */
    public List<Placed> place(Work work) {
        List<Attempt> attempts = Attempt.ofEachName(register.resultsOf(work), register.spellings());
        Set<Long> didIt = attempts.stream()
                .filter(attempt -> !attempt.isRemoved())
                .map(attempt -> classesOf(lookup.candidates(attempt.result())))
                .filter(ids -> ids.size() == 1)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
        return Attempt.joined(attempts, (one, other) -> areOnePupils(placed(one, didIt), placed(other, didIt))).stream()
                .map(attempt -> placed(attempt, didIt))
                .toList();
    }

    /** Returns how many rows a piece of work has, without marking them. */
    public int rows(Work work) {
        return (int) place(work).stream()
                .filter(placed -> !placed.attempt().isRemoved())
                .count();
    }

    /** Of the names that an attempt came under, the one that says most counts. */
    private Placed placed(Attempt attempt, Set<Long> didIt) {
        return attempt.signed().stream()
                .map(result -> placed(attempt, lookup.candidates(result), didIt))
                .min(Comparator.comparingInt(each -> each.seat().isPresent() ? 0 : each.isInDoubt() ? 1 : 2))
                .orElseThrow();
    }

    /** A name that fits two classes belongs to the one whose other pupils did this work. */
    private static Placed placed(Attempt attempt, List<Candidate> all, Set<Long> didIt) {
        List<Candidate> near = all.stream()
                .filter(candidate -> didIt.contains(candidate.seat().classId()))
                .toList();
        List<Candidate> likely = near.isEmpty() ? all : near;
        if (likely.size() == 1 && likely.get(0).isSure()) {
            return new Placed(
                    attempt,
                    Optional.of(likely.get(0).seat()),
                    false,
                    classesOf(likely),
                    likely.get(0).assignment());
        }
        // A likeness in one class, beside an assignment in another, is only a name that has yet to be assigned.
        boolean isInDoubt = likely.size() > 1 || (!all.isEmpty() && all.stream().noneMatch(Candidate::isSure));
        return new Placed(
                attempt, Optional.empty(), isInDoubt, likely.isEmpty() ? didIt : classesOf(likely), Optional.empty());
    }

    private static Set<Long> classesOf(List<Candidate> candidates) {
        return candidates.stream().map(each -> each.seat().classId()).collect(Collectors.toSet());
    }

    /** Two pupils on the lists are never one, however alike their names. A name on no list yields to one that is. */
    private boolean areOnePupils(Placed one, Placed other) {
        if (one.seat().isPresent() && other.seat().isPresent()) {
            return one.seat().equals(other.seat());
        }
        boolean isPupilsCopy = (one.seat().isPresent() || other.seat().isPresent())
                && one.attempt()
                        .sheet()
                        .answers()
                        .equals(other.attempt().sheet().answers());
        Spellings spellings = register.spellings();
        return isPupilsCopy
                || spellings
                        .of(one.attempt().name())
                        .resembles(spellings.of(other.attempt().name()));
    }

    /** Returns, for each attempt that stays in several rows under unlike names, its id and those names. */
    Map<Long, List<String>> sharedAttempts(List<Placed> all) {
        Map<Long, Map<Object, String>> owners = new TreeMap<>();
        for (Placed placed : all) {
            Attempt attempt = placed.attempt();
            if (!attempt.isRemoved() && attempt.sheet().id() != Sheet.NOBODYS) {
                owners.computeIfAbsent(attempt.sheet().id(), id -> new LinkedHashMap<>())
                        .putIfAbsent(
                                placed.seat().isPresent()
                                        ? placed.seat()
                                        : register.spellings()
                                                .of(attempt.name())
                                                .plain(),
                                attempt.name());
            }
        }
        Map<Long, List<String>> shared = new TreeMap<>();
        owners.forEach((id, names) -> {
            if (names.size() > 1) {
                shared.put(id, List.copyOf(names.values()));
            }
        });
        return shared;
    }
}
