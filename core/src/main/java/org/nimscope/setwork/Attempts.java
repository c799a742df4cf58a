package org.nimscope.setwork;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.rules.Move;

/** Tells which results are one pupil's one attempt, whatever the order that they came in. */
final class Attempts {
    /** Among copies with the same answers, the one that owns up to more help counts. The rest only breaks ties. */
    private static final Comparator<Result> FURTHEST_FIRST = Comparator.comparing(
                    Result::sheet, Sheet.BY_PROGRESS.reversed())
            .thenComparing(Attempts::answersAndHelp)
            .thenComparing(Result::name);

    /** The id is not enough: a pupil who sits down at the last one's work hands it in under another name. */
    private record Owner(long id, String spelling) {}

    /** An attempt as far as it got, with the teacher's latest correction; and the copies that add nothing to it. */
    record Merged(Result result, HandedIn furthest, List<HandedIn> copies) {}

    private Attempts() {}

    static List<Merged> of(List<HandedIn> results, Alphabet alphabet) {
        Map<Owner, List<List<HandedIn>>> byOwner = new LinkedHashMap<>();
        for (HandedIn handed : results.stream()
                .sorted(Comparator.comparing(HandedIn::result, FURTHEST_FIRST))
                .toList()) {
            Sheet sheet = handed.result().sheet();
            List<List<HandedIn>> attempts = byOwner.computeIfAbsent(
                    new Owner(sheet.id(), Names.spelling(handed.result().name(), alphabet)),
                    owner -> new ArrayList<>());
            attempts.stream()
                    .filter(copies -> copies.get(0).result().sheet().carriesOn(sheet))
                    .findFirst()
                    .ifPresentOrElse(
                            copies -> copies.add(handed), () -> attempts.add(new ArrayList<>(List.of(handed))));
        }
        return byOwner.values().stream()
                .flatMap(List::stream)
                .map(Attempts::merged)
                .toList();
    }

    private static Merged merged(List<HandedIn> copies) {
        Result furthest = copies.get(0).result();
        Result.Correction latest = copies.stream()
                .map(copy -> copy.result().correction())
                .max(Result.Correction.EARLIEST_FIRST)
                .orElseThrow();
        return new Merged(
                new Result(furthest.name(), furthest.sheet(), latest), copies.get(0), copies.subList(1, copies.size()));
    }

    static String answersAndHelp(Result result) {
        Sheet sheet = result.sheet();
        return IntStream.rangeClosed(0, sheet.at())
                .mapToObj(board -> (board < sheet.answers().size()
                                ? Arrays.toString(sheet.answers()
                                        .get(board)
                                        .map(Move::take)
                                        .orElse(null))
                                : "")
                        + new TreeSet<>(sheet.helpOn(board)))
                .collect(Collectors.joining());
    }
}
