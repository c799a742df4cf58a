package org.nimscope.setwork;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Drill;
import org.nimscope.tutor.Judgement;

/**
 * One pupil's way through some work. It holds what they did and never a score, which is worked out afresh.
 *
 * @param answers for the first so many boards, a move, or nothing for "no move wins"
 * @param help the help taken before answering, by the index of the board
 * @param at the index of the board on show: the last one answered, or the one after it
 * @param id drawn at random when the pupil begins, to tell this attempt from any other; or {@link #NOBODYS}
 * @param kind what a pupil asked for, in a drill that they chose
 */
public record Sheet(
        Work work, List<Optional<Move>> answers, Map<Integer, Set<Help>> help, int at, long id, Drill.Kind kind) {
    /** The id of work as it is handed out, and of results from before there were ids. */
    public static final long NOBODYS = 0;

    public static final Comparator<Sheet> BY_PROGRESS = Comparator.<Sheet>comparingInt(sheet -> sheet.answers.size())
            .thenComparingInt(
                    sheet -> sheet.help.values().stream().mapToInt(Set::size).sum())
            .thenComparingInt(Sheet::at);

    public Sheet {
        answers = List.copyOf(answers);
        help = Map.copyOf(help);
        if (at < Math.max(0, answers.size() - 1)
                || at > Math.min(answers.size(), work.boards().size() - 1)
                || answers.size() > work.boards().size()
                || help.keySet().stream().anyMatch(index -> index < 0 || index > at)) {
            throw new BadInputException(say("the answers do not fit the boards"));
        }
        for (int i = 0; i < answers.size(); i++) {
            if (answers.get(i).isPresent()) {
                work.rules().apply(work.boards().get(i), answers.get(i).get());
            }
        }
    }

    public static Sheet blank(Work work) {
        return blank(work, Drill.Kind.RISING);
    }

    public static Sheet blank(Work work, Drill.Kind kind) {
        return new Sheet(work, List.of(), Map.of(), 0, NOBODYS, kind);
    }

    /** Returns this sheet with an id, if it has none yet. */
    public Sheet ownedBy(long newId) {
        return id == NOBODYS ? withId(newId) : this;
    }

    public Sheet withId(long newId) {
        return new Sheet(work, answers, help, at, newId, kind);
    }

    public boolean isBegun() {
        return !answers.isEmpty() || !help.isEmpty();
    }

    /** Returns whether this has all the answers of another sheet, and perhaps more. */
    public boolean carriesOn(Sheet earlier) {
        int length = earlier.answers.size();
        return length <= answers.size() && answers.subList(0, length).equals(earlier.answers);
    }

    /** Returns whether the board on show has its answer. */
    public boolean isAnswered() {
        return at < answers.size();
    }

    public boolean isFinished() {
        return answers.size() == work.boards().size();
    }

    public Set<Help> helpOn(int index) {
        return help.getOrDefault(index, Set.of());
    }

    public Sheet answer(Optional<Move> answer) {
        if (isAnswered()) {
            throw new BadInputException(say("this board has its answer already"));
        }
        List<Optional<Move>> more = new ArrayList<>(answers);
        more.add(answer);
        return new Sheet(work, more, help, at, id, kind);
    }

    public Sheet next() {
        if (!isAnswered() || isFinished()) {
            throw new BadInputException(isFinished() ? say("that was the last board") : say("answer this board first"));
        }
        return new Sheet(work, answers, help, at + 1, id, kind);
    }

    /** Notes that help was taken. Once the answer is in, help is free, whatever the teacher allowed. */
    public Sheet withHelp(Help taken) {
        if (isAnswered()) {
            return this;
        }
        if (!work.helpAllowed()) {
            throw new BadInputException(say("this work is set without help; give your answer first"));
        }
        Set<Help> kinds = new HashSet<>(helpOn(at));
        kinds.add(taken);
        Map<Integer, Set<Help>> more = new HashMap<>(help);
        more.put(at, Set.copyOf(kinds));
        return new Sheet(work, answers, more, at, id, kind);
    }

    /** Judges the answer to a board. Every board of a {@link Work} is soon proved, so there is no hurry. */
    public Judgement judge(Solver solver, int index) {
        return Judgement.of(solver, work.rules(), work.boards().get(index), answers.get(index), Budget.DEFAULT);
    }

    /** Returns a mark for each board of the work. */
    public List<Mark> marks(Solver solver) {
        return IntStream.range(0, work.boards().size())
                .mapToObj(index -> mark(solver, index))
                .toList();
    }

    Mark mark(Solver solver, int index) {
        if (index >= answers.size()) {
            return Mark.UNANSWERED;
        }
        return switch (judge(solver, index).result()) {
            case RIGHT -> helpOn(index).isEmpty() ? Mark.RIGHT : Mark.RIGHT_WITH_HELP;
            case WRONG -> Mark.WRONG;
            case UNPROVED ->
                throw new BadInputException(say("board {number} could not be marked just now; try again", index + 1));
        };
    }
}
