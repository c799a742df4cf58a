package org.nimscope.api;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.math.BigInteger;
import java.util.Optional;
import org.nimscope.advice.Review;
import org.nimscope.match.Match;
import org.nimscope.match.Player;
import org.nimscope.match.Seats;
import org.nimscope.play.Side;
import org.nimscope.words.Words;

/** A review, in words that name the players. A point is the start, 0, or the board after the move with that number. */
public record ReviewView(Review review, Match match) {
    /** Names the turning point, without giving away the better move, and says if the game was resigned. */
    public String summary() {
        String resigned = match.resigner().map(this::resignation).orElse("");
        if (review.entries().isEmpty()) {
            return resigned.isEmpty() ? say("No move has been made yet.") : resigned;
        }
        String turn = review.turningPoint()
                .map(entry -> sentences(
                        say("The turning point was move {number}.", entry.number()),
                        match.playerOf(entry.number() - 1).missedAWin(entry.board(), entry.move())))
                .orElse(
                        unproved() == 0
                                ? say("There was no turning point: nobody threw away a win.")
                                : say("No turning point is proved: some moves are beyond proof."));
        return sentences(resigned, turn);
    }

    private String resignation(Side resigner) {
        boolean wasWinning =
                review.standings().get(match.game().length()).winner().equals(Optional.of(resigner));
        return wasWinning
                ? say("The game was resigned, by the side that could still have won.")
                : say("The game was resigned.");
    }

    public long unproved() {
        return review.entries().stream()
                .filter(entry -> entry.mark() == Review.Mark.UNPROVED)
                .count();
    }

    /** Returns the move to have another try at: the last with which a human threw away a win. */
    public Optional<Review.Entry> retry() {
        return review.entries().stream()
                .filter(entry ->
                        entry.mark() == Review.Mark.THREW_AWAY && match.playerOf(entry.number() - 1) != Player.COMPUTER)
                .reduce((earlier, later) -> later);
    }

    /** Returns who was winning. */
    public Optional<Player> leader(int point) {
        Seats seats = match.game().length() == 0
                ? match.seats()
                : match.turns().get(Math.max(0, point - 1)).seats();
        return review.standings().get(point).winner().map(seats::player);
    }

    /** Returns "You win in 3 moves" or the like: how the game ends from a point, with best play. */
    public String outlook(int point) {
        return Words.capitalised(whoWins(point));
    }

    private String whoWins(int point) {
        Optional<BigInteger> movesLeft = review.standings().get(point).movesLeft();
        return leader(point)
                .map(player -> movesLeft
                        .map(moves -> moves.signum() == 0 ? player.wins() : player.winsIn(moves.longValue()))
                        .orElse(player.winsWithBestPlay()))
                .orElse(say("nothing proves who wins"));
    }

    /** Returns the outlook with its place in the game, for a point on a chart. */
    public String caption(int point) {
        return point == 0
                ? say("At the start: {outlook}", whoWins(point))
                : say("After move {number}: {outlook}", point, whoWins(point));
    }
}
