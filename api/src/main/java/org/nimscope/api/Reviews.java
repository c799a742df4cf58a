package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.nimscope.advice.Review;
import org.nimscope.advice.Tutor;
import org.nimscope.match.Match;
import org.nimscope.play.Game;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;
import org.nimscope.tutor.Judgement;

/** Going over a game, and having another try at a move that threw away a win. */
public final class Reviews {
    /** For a player who is waiting, with no time limit of their own. */
    public static final Duration USUAL_TIME = Duration.ofSeconds(4);

    /** For a first look, which shows at once what is easily proved while the rest is worked on. */
    public static final Duration FIRST_LOOK = Duration.ofMillis(300);

    private final Solver solver;
    private final Scheduler scheduler;
    private final Boards boards;

    Reviews(Solver solver, Scheduler scheduler, Boards boards) {
        this.solver = solver;
        this.scheduler = scheduler;
        this.boards = boards;
    }

    /**
     * The response to another try.
     *
     * @param judgement absent if the player asked for the answer
     * @param finished whether there is nothing more to try
     */
    public record Retry(
            Game before, Optional<Judgement> judgement, String text, List<ShownMove> shown, boolean finished) {}

    /** The time limit is for the whole game. */
    public ReviewView review(Match match, Duration limit) {
        if (!match.canReview()) {
            throw new BadInputException(say("the tutor is off in this game, so the review comes when it is over"));
        }
        Game game = match.game();
        Review review = scheduler.forBoardsUpTo(
                game.ruleset(), game.start(), limit, time -> new Tutor(solver).review(game, time));
        return new ReviewView(review, match);
    }

    public static String retryPrompt(Review.Entry turningPoint) {
        return say("Move {number} threw away a win. Can you find a move that keeps it?", turningPoint.number());
    }

    /** Returns the game as it stood before the move with this number, from 1. */
    public static Game gameBefore(Match match, int number) {
        if (number < 1 || number > match.game().length()) {
            throw new BadInputException(say("this game has no move {number} to try again", number));
        }
        return match.game().upTo(number - 1);
    }

    /** Judges another try at the move with this number, from 1. With no try, it gives the answer. */
    public Retry retry(Match match, int number, Optional<Move> attempt, Duration limit) {
        Ruleset rules = match.game().ruleset();
        Game before = gameBefore(match, number);
        Board board = before.board();
        if (attempt.isPresent()) {
            Judgement judgement = boards.judge(rules, board, attempt, limit);
            return new Retry(
                    before,
                    Optional.of(judgement),
                    judgement.text(),
                    ShownMove.exchange(before, attempt, judgement.refutation()),
                    judgement.result() == Judgement.Result.RIGHT);
        }
        Verdict verdict = boards.verdict(rules, board, limit);
        String answer = switch (verdict.outcome()) {
            case WIN ->
                say("Taking {move} would have kept the win.", verdict.move().orElseThrow());
            case LOSS -> say("No move would have won: this board was already lost.");
            case UNKNOWN -> say("Nothing proves a winning move here in the time.");
        };
        Optional<Move> winning = verdict.outcome() == Outcome.WIN ? verdict.move() : Optional.empty();
        return new Retry(before, Optional.empty(), answer, ShownMove.exchange(before, winning, Optional.empty()), true);
    }
}
