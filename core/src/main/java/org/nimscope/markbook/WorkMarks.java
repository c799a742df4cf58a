package org.nimscope.markbook;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.HandedIn;
import org.nimscope.setwork.Mark;
import org.nimscope.setwork.Marker;
import org.nimscope.setwork.SetAside;
import org.nimscope.setwork.SetAside.Reason;
import org.nimscope.setwork.Spellings;
import org.nimscope.setwork.Tally;
import org.nimscope.setwork.Work;
import org.nimscope.solver.Solver;

/**
 * A class's results for one piece of work, marked afresh. It is the same for any order of arrival.
 *
 * @param pupils a row for each attempt, in the order of their names
 * @param removed the attempts that the teacher has taken out
 * @param sharedAttempts for each attempt that is in several rows under unlike names, those names
 */
public record WorkMarks(
        Work work,
        List<Pupil> pupils,
        List<Attempt> removed,
        List<List<String>> sharedAttempts,
        List<SetAside> setAside) {
    private static final int HARDEST_SHOWN = 3;

    /** One attempt, which is number {@code number} of the {@code namesakes} that have its name. */
    public record Pupil(Attempt attempt, List<Mark> marks, int number, int namesakes) {}

    /** Returns the work that most attempts are for. */
    public static Optional<Work> commonestWork(Register register) {
        Roll roll = new Roll(register);
        return register.works().stream()
                .filter(work -> !register.resultsOf(work).isEmpty())
                .min(Comparator.comparingInt(work -> -roll.rows(work)));
    }

    public static WorkMarks of(Solver solver, Work work, Register register) {
        List<SetAside> setAside = new ArrayList<>();
        for (Work other : register.works()) {
            if (!other.equals(work)) {
                String why = say("It is for other work: {work}", other.describe());
                register.resultsOf(other).forEach(handed -> setAside.add(aside(handed, Reason.OTHER_WORK, why)));
            }
        }
        Spellings spellings = register.spellings();
        Roll roll = new Roll(register);
        List<Roll.Placed> placed = roll.place(work);
        List<Attempt> attempts =
                new ArrayList<>(placed.stream().map(Roll.Placed::attempt).toList());
        attempts.sort(Comparator.comparing(Attempt::name, spellings.order()).thenComparing(Attempt.BY_ID));
        Map<String, List<Attempt>> byName = new LinkedHashMap<>();
        List<Attempt> removed = new ArrayList<>();
        for (Attempt attempt : attempts) {
            List<HandedIn> copies = attempt.handedIn();
            copies.stream().skip(1).forEach(copy -> setAside.add(repeat(copy, copies.get(0))));
            if (attempt.isRemoved()) {
                removed.add(attempt);
            } else {
                byName.computeIfAbsent(spellings.of(attempt.name()).plain(), name -> new ArrayList<>())
                        .add(attempt);
            }
        }
        Marker marker = new Marker(solver);
        List<Pupil> pupils = new ArrayList<>();
        for (List<Attempt> namesakes : byName.values()) {
            for (int i = 0; i < namesakes.size(); i++) {
                Attempt attempt = namesakes.get(i);
                pupils.add(new Pupil(attempt, marker.marks(attempt.sheet()), i + 1, namesakes.size()));
            }
        }
        return new WorkMarks(
                work, pupils, removed, List.copyOf(roll.sharedAttempts(placed).values()), setAside);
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
