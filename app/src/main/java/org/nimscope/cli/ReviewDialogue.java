package org.nimscope.cli;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.nimscope.formats.MoveNotation;
import org.nimscope.match.Match;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Solver;
import org.nimscope.tutor.Judgement;
import org.nimscope.tutor.Review;

/** Shows a review, holding back the turning point's answer until the player has had another try. */
record ReviewDialogue(Session session, Solver solver, Match match) {
    void run(Duration time) {
        Review review = Review.of(solver, match.game(), time);
        Optional<Review.Entry> turning = review.turningPoint();
        int width = match.game().start().toString().length();
        for (Review.Entry entry : review.entries()) {
            String better = entry.better()
                    .filter(move -> !turning.equals(Optional.of(entry)))
                    .map(move -> "; " + MoveNotation.write(move) + " keeps it")
                    .orElse("");
            session.println(Style.padLeft(entry.number(), 3) + ". "
                    + Style.padRight(match.seats().nameOf(entry.side()), 12) + "  "
                    + Style.padRight(entry.board(), width) + "  " + Style.padRight(MoveNotation.write(entry.move()), 3)
                    + "  " + mark(entry.mark()) + better);
        }
        session.say(review.summary(match.seats()));
        turning.ifPresent(entry -> retry(entry, Budget.of(time)));
    }

    private String mark(Review.Mark mark) {
        return mark == Review.Mark.THREW_AWAY ? session.style().red(mark.phrase()) : mark.phrase();
    }

    private void retry(Review.Entry entry, Budget budget) {
        Rules rules = match.game().rules();
        new Drawing(session).board(entry.board());
        Coach coach = new Coach(session, solver, rules, entry.board());
        while (true) {
            String line = session.ask("Try again, or press Enter for the answer> ");
            if (line == null
                    || Typed.of(line).isQuit()
                    || List.of("", "answer", "skip", "show")
                            .contains(Typed.of(line).word())) {
                session.say("Taking " + entry.better().orElseThrow() + " would have kept the win.");
                return;
            }
            if (coach.answers(line)) {
                continue;
            }
            try {
                Judgement judgement = Judgement.of(
                        solver, rules, entry.board(), Optional.of(MoveNotation.parse(line, entry.board())), budget);
                session.say(judgement.text());
                if (judgement.result() == Judgement.Result.RIGHT) {
                    return;
                }
            } catch (BadInputException wrong) {
                session.say(Style.sentence(wrong));
            }
        }
    }
}
