package org.nimscope.setwork;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.rules.Move;

/**
 * One pupil's one attempt at some work, made of all the results that are copies of it, in whatever order they came.
 *
 * @param signed the furthest result under each name that it was handed in with, with the teacher's latest correction.
 *     The first is the one that counts
 * @param handedIn all that it was made of. The first is the one that counts
 */
public record Attempt(List<Result> signed, List<HandedIn> handedIn) {
    /** Of two ways to type a name, the longer has more words or accents, and capitals come first. */
    public static final Comparator<String> FULLEST_NAME_FIRST = Comparator.<String>comparingInt(
                    name -> -name.getBytes(UTF_8).length)
            .thenComparing(Comparator.naturalOrder());

    /** Among copies with the same answers, the one that owns up to more help counts. The rest only breaks ties. */
    private static final Comparator<Result> FURTHEST_FIRST = Comparator.comparing(
                    Result::sheet, Sheet.BY_PROGRESS.reversed())
            .thenComparing(Attempt::answersAndHelp)
            .thenComparing(Result::shownName, FULLEST_NAME_FIRST)
            .thenComparing(Result::name);

    /** An order that does not depend on when anything came. */
    public static final Comparator<Attempt> BY_ID = Comparator.<Attempt>comparingLong(
                    attempt -> attempt.sheet().id())
            .thenComparing(Attempt::result, FURTHEST_FIRST);

    public Result result() {
        return signed.get(0);
    }

    public Sheet sheet() {
        return result().sheet();
    }

    public String name() {
        return result().shownName();
    }

    public boolean isRemoved() {
        return result().correction().removed();
    }

    /** Merges the results for one piece of work that are copies under one name. A correction holds for just those. */
    public static List<Attempt> ofEachName(List<HandedIn> results, Spellings spellings) {
        return gathered(
                        results,
                        HandedIn::result,
                        (one, other) -> spellings
                                .of(one.result().name())
                                .exact()
                                .equals(spellings.of(other.result().name()).exact()))
                .stream()
                .map(copies -> new Attempt(List.of(corrected(copies)), copies))
                .toList();
    }

    /**
     * Merges those that are one attempt under several names. The id alone is not enough for that: a pupil who sits
     * down at the last one's work hands it in under another name. A removed one stays apart, and takes no other with it.
     */
    public static List<Attempt> joined(List<Attempt> attempts, BiPredicate<Attempt, Attempt> areOnePupils) {
        // Results from before there were ids all share one, which shows nothing.
        return gathered(
                        attempts,
                        Attempt::result,
                        (one, other) -> one.sheet().id() != Sheet.NOBODYS
                                && !one.isRemoved()
                                && !other.isRemoved()
                                && areOnePupils.test(one, other))
                .stream()
                .map(names -> new Attempt(
                        names.stream().flatMap(each -> each.signed.stream()).toList(),
                        names.stream().flatMap(each -> each.handedIn.stream()).toList()))
                .toList();
    }

    /** Returns groups that share an id, belong together, and are all carried on by their first. */
    private static <T> List<List<T>> gathered(List<T> items, Function<T, Result> resultOf, BiPredicate<T, T> belong) {
        Map<Long, List<T>> byId = new TreeMap<>();
        items.forEach(item -> byId.computeIfAbsent(resultOf.apply(item).sheet().id(), id -> new ArrayList<>())
                .add(item));
        List<List<T>> all = new ArrayList<>();
        for (List<T> sameId : byId.values()) {
            sameId.sort(Comparator.comparing(resultOf, FURTHEST_FIRST));
            List<List<T>> groups = new ArrayList<>();
            for (T item : sameId) {
                Sheet sheet = resultOf.apply(item).sheet();
                groups.stream()
                        .filter(group -> resultOf.apply(group.get(0)).sheet().carriesOn(sheet)
                                && group.stream().allMatch(member -> belong.test(member, item)))
                        .findFirst()
                        .ifPresentOrElse(group -> group.add(item), () -> groups.add(new ArrayList<>(List.of(item))));
            }
            all.addAll(groups);
        }
        return all;
    }

    /** A removal is of the answers that the teacher saw. If more have come since, the row is back. */
    private static Result corrected(List<HandedIn> copies) {
        Result furthest = copies.get(0).result();
        Result edited = copies.stream()
                .map(HandedIn::result)
                .max(Comparator.comparing(Result::correction, Result.Correction.EARLIEST_FIRST)
                        .thenComparing(Result::sheet, Sheet.BY_PROGRESS))
                .orElseThrow();
        Result.Correction latest = edited.correction();
        boolean isRemoved = latest.removed() && edited.sheet().carriesOn(furthest.sheet());
        return new Result(
                furthest.name(), furthest.sheet(), new Result.Correction(latest.number(), latest.name(), isRemoved));
    }

    private static String answersAndHelp(Result result) {
        Sheet sheet = result.sheet();
        return IntStream.rangeClosed(0, sheet.at())
                .mapToObj(board -> (board < sheet.answers().size()
                                ? sheet.answers()
                                        .get(board)
                                        .map(move -> Arrays.toString(move.take())
                                                + move.split()
                                                        .map(Move.Split::goes)
                                                        .orElse(0L))
                                        .orElse("null")
                                : "")
                        + new TreeSet<>(sheet.helpOn(board)))
                .collect(Collectors.joining());
    }
}
