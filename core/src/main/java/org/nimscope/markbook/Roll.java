package org.nimscope.markbook;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.HandedIn;
import org.nimscope.setwork.Result;
import org.nimscope.setwork.Spelling;
import org.nimscope.setwork.Spellings;

/** Tells which pupil on the class lists made each attempt. Where it could be either of two, it does not choose. */
final class Roll {
    /** The forms in which a name is looked for, the strictest first. So a class may have both a Zoe and a Zoë. */
    private static final List<Function<Spelling, String>> FORMS =
            List.of(Spelling::exact, Spelling::plain, Spelling::inAnyOrder);

    /**
     * An attempt, and who may have made it.
     *
     * @param seats none if the name is on no list, and several if it fits several pupils
     * @param classIds the classes whose markbook shows it; none for all of them
     * @param assignment what gave it to its pupil, if the name alone did not
     */
    record Placed(Attempt attempt, List<Seat> seats, Set<Long> classIds, Optional<Assignment> assignment) {
        Optional<Seat> seat() {
            return seats.size() == 1 ? Optional.of(seats.get(0)) : Optional.empty();
        }

        boolean isIn(ClassList list) {
            return classIds.isEmpty() || classIds.contains(list.id());
        }
    }

    private record Claim(Seat seat, Optional<Assignment> assignment) {}

    private record NameInClass(long classId, String plain) {}

    private record NameOnAttempt(long attempt, String plain) {}

    private final Spellings spellings;
    private final List<ClassList> classes;
    private final Map<NameInClass, Assignment> ofNames = new HashMap<>();
    private final Map<NameOnAttempt, Assignment> ofAttempts = new HashMap<>();
    private final Map<String, List<Claim>> claimsByName = new HashMap<>();

    Roll(Register register) {
        spellings = register.spellings();
        classes = register.classes();
        for (Assignment each : register.assignments()) {
            String plain = spellings.of(each.typed()).plain();
            each.attempt()
                    .ifPresentOrElse(
                            id -> ofAttempts.put(new NameOnAttempt(id, plain), each),
                            () -> ofNames.put(new NameInClass(each.classId(), plain), each));
        }
    }

    /** Places the attempts at one piece of work, the removed ones too. */
    List<Placed> place(List<HandedIn> results) {
        List<Attempt> attempts = Attempt.ofEachName(results, spellings);
        // A name that two classes have belongs to the one whose other pupils did this work.
        Set<Long> classesThatDidIt = attempts.stream()
                .filter(attempt -> !attempt.isRemoved())
                .map(attempt -> classesOf(claims(attempt.result())))
                .filter(ids -> ids.size() == 1)
                .flatMap(Set::stream)
                .collect(Collectors.toSet());
        Function<Result, List<Claim>> likely = result -> {
            List<Claim> all = claims(result);
            List<Claim> near = all.stream()
                    .filter(claim -> classesThatDidIt.contains(claim.seat().classId()))
                    .toList();
            return near.isEmpty() ? all : near;
        };
        return Attempt.joined(
                        attempts,
                        (one, other) ->
                                areOnePupils(one, likely.apply(one.result()), other, likely.apply(other.result())))
                .stream()
                .map(attempt -> placed(
                        attempt,
                        attempt.signed().stream()
                                .map(likely)
                                .filter(claims -> !claims.isEmpty())
                                .min(Comparator.comparingInt(List::size))
                                .orElse(List.of()),
                        classesThatDidIt))
                .toList();
    }

    private static Placed placed(Attempt attempt, List<Claim> claims, Set<Long> classesThatDidIt) {
        return new Placed(
                attempt,
                claims.stream().map(Claim::seat).toList(),
                claims.isEmpty() ? classesThatDidIt : classesOf(claims),
                claims.size() == 1 ? claims.get(0).assignment() : Optional.empty());
    }

    private static Set<Long> classesOf(List<Claim> claims) {
        return claims.stream().map(claim -> claim.seat().classId()).collect(Collectors.toSet());
    }

    /** Two pupils on the lists are never one, however alike their names. A name on no list yields to one that is. */
    private boolean areOnePupils(Attempt one, List<Claim> onesClaims, Attempt other, List<Claim> othersClaims) {
        if (onesClaims.size() == 1 && othersClaims.size() == 1) {
            return onesClaims.get(0).seat().equals(othersClaims.get(0).seat());
        }
        boolean isPupilsCopy = onesClaims.size() + othersClaims.size() == 1
                && one.sheet().answers().equals(other.sheet().answers());
        return isPupilsCopy || spellings.of(one.name()).resembles(spellings.of(other.name()));
    }

    private List<Claim> claims(Result result) {
        String name = result.shownName();
        NameOnAttempt key =
                new NameOnAttempt(result.sheet().id(), spellings.of(name).plain());
        return classes.stream()
                .flatMap(list -> assigned(list, ofAttempts.get(key)).stream())
                .findFirst()
                .map(List::of)
                .orElseGet(() -> claimsByName.computeIfAbsent(name, this::claims));
    }

    /** The list comes before an assignment, so that an Annie who joins the class gets her own results. */
    private List<Claim> claims(String name) {
        List<Claim> claims = new ArrayList<>();
        for (ClassList list : classes) {
            List<String> listed = matches(list, name);
            Assignment given =
                    ofNames.get(new NameInClass(list.id(), spellings.of(name).plain()));
            assigned(list, listed.size() == 1 ? null : given)
                    .ifPresentOrElse(
                            claims::add,
                            () -> listed.forEach(
                                    pupil -> claims.add(new Claim(new Seat(list.id(), pupil), Optional.empty()))));
        }
        return claims;
    }

    /** An assignment lapses if its pupil leaves the list. */
    private Optional<Claim> assigned(ClassList list, @Nullable Assignment given) {
        if (given == null || given.classId() != list.id() || given.pupil().isEmpty()) {
            return Optional.empty();
        }
        List<String> pupils = matches(list, given.pupil());
        return pupils.size() == 1
                ? Optional.of(new Claim(new Seat(list.id(), pupils.get(0)), Optional.of(given)))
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
}
