package org.nimscope.api;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.setwork.Sheet;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Drill;
import org.nimscope.tutor.Judgement;

/** A pupil's side of a drill or of set work: boards on which to find the winning move, with a score. */
public final class Drills {
    public static final int USUAL_COUNT = 10;

    private final Solver solver;
    private final Scheduler scheduler;

    Drills(Solver solver, Scheduler scheduler) {
        this.solver = solver;
        this.scheduler = scheduler;
    }

    public List<Drill.Puzzle> puzzles(Ruleset rules, Drill.Kind kind, int count, long seed) {
        return scheduler.toTheEnd(() -> Drill.set(solver, rules, kind, count, seed));
    }

    public List<Board> deal(Ruleset rules, Drill.Kind kind, int count, long seed) {
        return puzzles(rules, kind, count, seed).stream()
                .map(Drill.Puzzle::board)
                .toList();
    }

    /** Returns an id for an attempt. With 10^12 to choose from, two in one school are as good as never the same. */
    public static long newId() {
        return 1 + (long) (Math.random() * 1e12);
    }

    /**
     * Returns the sheet to show for a link, given the attempts that a device has kept. Blank work goes on with the
     * device's attempt at it, and an earlier state of an attempt gives way to its latest, so Back takes nothing back.
     */
    public static Sheet latest(Sheet linked, List<Sheet> kept) {
        boolean isBlank = linked.id() == Sheet.NOBODYS && !linked.isBegun();
        return kept.stream()
                .filter(sheet -> sheet.work().equals(linked.work()) && (isBlank || sheet.id() == linked.id()))
                .filter(sheet -> Sheet.BY_PROGRESS.compare(sheet, linked) >= 0)
                .findFirst()
                .orElse(linked);
    }

    public DrillView view(Sheet sheet) {
        return SetWork.run(
                scheduler,
                sheet.work(),
                () -> new DrillView(
                        sheet,
                        sheet.marks(solver),
                        sheet.isAnswered() ? Optional.of(feedback(sheet)) : Optional.empty()));
    }

    private DrillView.Feedback feedback(Sheet sheet) {
        Ruleset rules = sheet.work().rules();
        Board board = sheet.work().boards().get(sheet.at());
        Judgement judgement = sheet.judge(solver, sheet.at());
        String text = judgement.text();
        if (judgement.result() != Judgement.Result.RIGHT) {
            text = sentences(
                    text,
                    say("Here is the answer for {board}.", board),
                    Drill.Puzzle.of(solver, rules, board).answer());
        }
        return new DrillView.Feedback(
                judgement.result(),
                text,
                ShownMove.exchange(Game.of(rules, board), sheet.answers().get(sheet.at()), judgement.refutation()));
    }
}
