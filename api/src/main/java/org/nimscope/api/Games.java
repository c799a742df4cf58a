package org.nimscope.api;

import static org.nimscope.words.Words.say;

import java.time.Duration;
import java.util.Optional;
import java.util.function.Function;
import org.nimscope.match.LivelyOpponent;
import org.nimscope.match.Match;
import org.nimscope.match.Seating;
import org.nimscope.match.Seats;
import org.nimscope.match.Settings;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/** Starting a game, and playing it on. */
public final class Games {
    /** A reply must come within a second, even when a page finds no proof and then asks its server. */
    private static final Duration REPLY_TIME = Duration.ofMillis(450);

    private final Solver solver;
    private final Scheduler scheduler;

    Games(Solver solver, Scheduler scheduler) {
        this.solver = solver;
        this.scheduler = scheduler;
    }

    /** A game as it stays on the device that sends it, and as it arrives on the other. */
    public record Sent(Match kept, Match received) {}

    /** How the computer chooses among moves that are equally good. */
    public enum Manner {
        /** For people: it varies, and when lost it sets traps. */
        LIVELY,
        /** For scripts: the library's own moves. */
        PREDICTABLE
    }

    public Match start(GameSetup setup, long seed) {
        return start(setup, Settings.of(Seats.HUMAN_FIRST, setup.level(), seed));
    }

    private Match start(GameSetup setup, Settings carried) {
        Game game = setup.deal().game(carried.seed());
        Function<Settings.Opening, Match> seated = opening -> Match.of(
                game, carried.withPlayers(opening.seats(), setup.level()).withOpening(opening));
        Seats asked = setup.seats();
        // Made first, so that a game that cannot be played is refused before any thinking.
        Match match = seated.apply(new Settings.Opening(asked == null ? Seats.HUMAN_FIRST : asked, Seating.AS_ASKED));
        if (asked != null) {
            return match;
        }
        Verdict verdict = new Boards(solver, scheduler).verdict(game.ruleset(), game.board(), REPLY_TIME);
        return seated.apply(
                switch (verdict.outcome()) {
                    case WIN -> new Settings.Opening(Seats.HUMAN_FIRST, Seating.WINNING_SIDE);
                    case LOSS -> new Settings.Opening(Seats.COMPUTER_FIRST, Seating.WINNING_SIDE);
                    case UNKNOWN -> new Settings.Opening(Seats.HUMAN_FIRST, Seating.WINNING_SIDE_UNKNOWN);
                });
    }

    /** Starts the game after this one, keeping the score. With the next seed, a random preset deals anew. */
    public Match rematch(Match played, GameSetup setup) {
        return start(setup, played.rematchSettings());
    }

    /** Plays a human's move. */
    public Match move(Match match, Move move) {
        if (match.computerToMove()) {
            throw new BadInputException(say("it is the computer's turn; ask for its reply"));
        }
        if (match.friendToMove()) {
            throw new BadInputException(say("it is your friend's turn; send them the link"));
        }
        return match.play(move);
    }

    /** Sending a game of two players gives each a device. The sender is whoever acted last, unless that is known. */
    public static Sent send(Match match) {
        Side sender = match.settings().here().orElse(match.lastActor());
        return new Sent(match.withHere(Optional.of(sender)), match.withHere(Optional.of(sender.other())));
    }

    /** Returns a game from a link, on the side that this device played when it last held that game. */
    public static Match onThisDevice(Match linked, Match kept) {
        Optional<Side> here = kept.settings().here();
        boolean bothKnow = linked.settings().here().isPresent() && here.isPresent();
        return bothKnow && linked.hasSameSetup(kept) ? linked.withHere(here) : linked;
    }

    /** Plays the computer's move. */
    public Match reply(Match match, Manner manner) {
        if (!match.computerToMove()) {
            throw new BadInputException(say("it is not the computer's turn"));
        }
        Opponent opponent = scheduled(budget -> game -> {
            Opponent.Reply reply = (manner == Manner.LIVELY
                            ? LivelyOpponent.of(match.level(), solver, match.seed(), budget)
                            : match.level().opponent(solver, match.seed(), budget))
                    .reply(game);
            // A level that slips on purpose does not look, so whether anything is proved of the board is asked here.
            boolean guess = reply.guess()
                    || solver.solve(game.ruleset(), game.board(), budget).outcome() == Outcome.UNKNOWN;
            return new Opponent.Reply(reply.move(), guess);
        });
        return match.play(opponent.reply(match.game()));
    }

    Opponent opponent(Level level, long seed) {
        return scheduled(budget -> level.opponent(solver, seed, budget));
    }

    private Opponent scheduled(Function<Budget, Opponent> withBudget) {
        return game -> scheduler.forBoard(
                game.ruleset(),
                game.board(),
                REPLY_TIME,
                time -> withBudget.apply(Budget.of(time)).reply(game));
    }
}
