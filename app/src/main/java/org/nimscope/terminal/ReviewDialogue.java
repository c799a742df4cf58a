package org.nimscope.terminal;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.nimscope.advice.Review;
import org.nimscope.api.Engine;
import org.nimscope.api.ReviewView;
import org.nimscope.api.Reviews;
import org.nimscope.match.Match;
import org.nimscope.notation.GameRecord;
import org.nimscope.notation.MoveNotation;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.tutor.Phrases;
import org.nimscope.words.UserText;

/** Shows a review, holding back the turning point's answer until the player has had another try. */
public record ReviewDialogue(Printer printer, Prompter prompter, Engine engine, Match match) {
    public void run(Duration time) {
        ReviewView view = engine.reviews().review(match, time);
        show(view, view.retry());
        view.retry().ifPresent(entry -> retry(entry, time));
    }

    /** Says who played a refereed game, and why it was forfeited. */
    public void introduce(GameRecord.Caption caption) {
        printer.println("Player 1: " + UserText.printable(caption.first()));
        printer.println("Player 2: " + UserText.printable(caption.second()));
        caption.forfeit()
                .ifPresent(reason -> printer.say(
                        "Forfeit by Player " + (match.game().length() % 2 + 1) + ": " + UserText.printable(reason)));
    }

    /** Shows all of the review, and asks nothing. */
    public void show(Duration time) {
        show(engine.reviews().review(match, time), Optional.empty());
    }

    private void show(ReviewView view, Optional<Review.Entry> turning) {
        Review review = view.review();
        int boardWidth = widest(review, entry -> entry.board().toString());
        int moveWidth = Math.max(3, widest(review, entry -> MoveNotation.write(entry.move())));
        int numberWidth = Math.max(3, String.valueOf(review.entries().size()).length());
        for (Review.Entry entry : review.entries()) {
            String better = entry.better()
                    .filter(move -> !turning.equals(Optional.of(entry)))
                    .map(move -> "; " + MoveNotation.write(move) + " keeps it")
                    .orElse("");
            printer.println(Style.padLeft(entry.number(), numberWidth) + ". "
                    + Style.padRight(match.playerOf(entry.number() - 1).title(), 12) + "  "
                    + Style.padRight(entry.board(), boardWidth) + "  "
                    + Style.padRight(MoveNotation.write(entry.move()), moveWidth) + "  " + mark(entry.mark())
                    + pace(review, entry) + better);
        }
        new ReviewChart(printer).draw(view);
        printer.say(view.summary());
    }

    /** How near the end a move that kept the win left the game. */
    private static String pace(Review review, Review.Entry entry) {
        return review.standings()
                .get(entry.number())
                .movesLeft()
                .filter(moves -> entry.mark() == Review.Mark.KEPT_WIN && moves.signum() > 0)
                .map(moves -> "; wins in " + Phrases.moves(moves))
                .orElse("");
    }

    private static int widest(Review review, Function<Review.Entry, String> cell) {
        return review.entries().stream()
                .map(cell)
                .mapToInt(String::length)
                .max()
                .orElse(0);
    }

    private String mark(Review.Mark mark) {
        return mark == Review.Mark.THREW_AWAY ? printer.style().red(mark.phrase()) : mark.phrase();
    }

    private void retry(Review.Entry entry, Duration time) {
        printer.say(Reviews.retryPrompt(entry));
        new Drawing(printer).board(match.game().ruleset(), entry.board());
        Coach coach = new Coach(printer, engine.boards(), match.game().ruleset(), entry.board());
        while (true) {
            TypedLine line = prompter.ask("Try again, or press Enter for the answer> ", "");
            if (Coach.isRequest(line)) {
                coach.answer(line);
                continue;
            }
            boolean givesUp = line.isQuit() || line.firstWordIs("", "answer", "skip", "show");
            try {
                Optional<Move> attempt =
                        givesUp ? Optional.empty() : Optional.of(MoveNotation.parse(line.text(), entry.board()));
                Reviews.Retry retry = engine.reviews().retry(match, entry.number(), attempt, time);
                if (!givesUp) {
                    new Drawing(printer).moves(match.game().ruleset(), retry.shown());
                }
                printer.say(retry.text());
                if (retry.finished()) {
                    return;
                }
                printer.say("Back to the board before move " + entry.number() + ".");
                new Drawing(printer).board(match.game().ruleset(), entry.board());
            } catch (BadInputException wrong) {
                printer.say(Style.sentence(wrong));
            }
        }
    }
}
