package org.nimscope.setwork;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.setwork.SetAside.Reason;
import org.nimscope.solver.Solver;

/**
 * A class's results for one piece of work, marked afresh. It is the same for any order of arrival.
 *
 * @param pupils a row for each attempt, in the order of their names
 * @param removed the attempts that the teacher has taken out
 */
public record Markbook(Work work, List<Pupil> pupils, List<Result> removed, List<SetAside> setAside) {
    private static final int HARDEST_SHOWN = 3;

    /** One attempt, which is number {@code attempt} of the {@code attempts} that have its name. */
    public record Pupil(Result result, List<Mark> marks, int attempt, int attempts) {}

    /** Returns the work that most attempts are for. */
    public static Optional<Work> commonestWork(List<HandedIn> results, Alphabet alphabet) {
        Map<Work, List<HandedIn>> byWork = results.stream()
                .collect(Collectors.groupingBy(handed -> handed.result().sheet().work()));
        return byWork.keySet().stream()
                .min(Comparator.<Work>comparingInt(work -> -rows(byWork.getOrDefault(work, List.of()), alphabet))
                        .thenComparing(Work::title)
                        .thenComparing(Work::toString));
    }

    /** Returns how many rows some results for one piece of work make, without marking them. */
    public static int rows(List<HandedIn> results, Alphabet alphabet) {
        return (int) Attempts.of(results, alphabet).stream()
                .filter(attempt -> !attempt.result().correction().removed())
                .count();
    }

    public static Markbook of(Solver solver, Work work, List<HandedIn> results, Alphabet alphabet) {
        List<SetAside> setAside = new ArrayList<>();
        List<HandedIn> forThisWork = new ArrayList<>();
        for (HandedIn handed : results) {
            Work its = handed.result().sheet().work();
            if (its.equals(work)) {
                forThisWork.add(handed);
            } else {
                setAside.add(aside(handed, Reason.OTHER_WORK, say("It is for other work: {work}", its.describe())));
            }
        }
        Map<String, List<Result>> byName = new TreeMap<>(Names.order(alphabet));
        for (Attempts.Merged attempt : Attempts.of(forThisWork, alphabet)) {
            attempt.copies().forEach(copy -> setAside.add(repeat(copy, attempt.furthest())));
            byName.computeIfAbsent(Names.spelling(attempt.result().shownName(), alphabet), name -> new ArrayList<>())
                    .add(attempt.result());
        }
        List<Pupil> pupils = new ArrayList<>();
        List<Result> removed = new ArrayList<>();
        for (List<Result> namesakes : byName.values()) {
            namesakes.sort(
                    Comparator.<Result>comparingLong(result -> result.sheet().id())
                            .thenComparing(Attempts::answersAndHelp));
            List<Result> kept = new ArrayList<>();
            namesakes.forEach(result -> (result.correction().removed() ? removed : kept).add(result));
            for (int i = 0; i < kept.size(); i++) {
                pupils.add(new Pupil(kept.get(i), kept.get(i).sheet().marks(solver), i + 1, kept.size()));
            }
        }
        return new Markbook(work, pupils, removed, setAside);
    }

    private static SetAside repeat(HandedIn copy, HandedIn kept) {
        boolean same = copy.result().sheet().carriesOn(kept.result().sheet());
        return aside(
                copy,
                Reason.REPEAT,
                same
                        ? say("It is a copy of {where}, which counts.", kept.where())
                        : say("It is an unfinished copy of {where}, which counts.", kept.where()));
    }

    private static SetAside aside(HandedIn handed, Reason reason, String text) {
        return new SetAside(handed.where(), handed.result().shownName(), reason, text);
    }

    /** Returns how the class did on a board. */
    public Tally tallyOf(int board) {
        return Tally.of(pupils.stream().map(pupil -> pupil.marks().get(board)).toList());
    }

    /** Returns the indexes of the few boards that most pupils got wrong, worst first. */
    public List<Integer> hardest() {
        return IntStream.range(0, work.boards().size())
                .boxed()
                .filter(board -> tallyOf(board).wrong() > 0)
                .sorted(Comparator.comparingInt(board -> -tallyOf(board).wrong()))
                .limit(HARDEST_SHOWN)
                .toList();
    }
}
