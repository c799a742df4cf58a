package org.nimscope.api;

import static org.nimscope.words.Words.ended;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.nimscope.match.Match;
import org.nimscope.match.Player;
import org.nimscope.match.Score;
import org.nimscope.match.Seating;
import org.nimscope.match.Seats;
import org.nimscope.match.Turn;
import org.nimscope.play.Side;
import org.nimscope.words.Words;

/** A match, as a front shows it. */
public record GameView(Match match) {
    /** Returns who is to move, until the game is over. */
    public Optional<Player> turn() {
        return match.isOver()
                ? Optional.empty()
                : Optional.of(match.seats().player(match.game().toMove()));
    }

    public Optional<Player> winner() {
        return match.winner().map(match.seats()::player);
    }

    public Optional<String> turnText() {
        if (match.friendToMove()) {
            return Optional.of(say("Now send the link to your friend."));
        }
        return turn().map(player -> match.settings().here().isPresent() ? Player.YOU : player)
                .map(Player::isToMove);
    }

    /** Returns what the player should be told, having been promised the winning side. */
    public Optional<String> notice() {
        return match.settings().opening().seating() == Seating.WINNING_SIDE_UNKNOWN
                        && match.game().length() == 0
                ? Optional.of(say("Nothing proves in time which side wins here, so you move first, and may be losing."))
                : Optional.empty();
    }

    /** Returns each move in words, such as "You take 4 from A". */
    public List<String> moves() {
        return IntStream.range(0, match.game().length())
                .mapToObj(match::describe)
                .toList();
    }

    /** Returns the last of {@link #moves}, of which there must be one. */
    public String lastMove() {
        return match.describe(match.game().length() - 1);
    }

    /** Returns what has just happened, in whole sentences. */
    public String news() {
        if (match.game().length() == 0) {
            return notice().orElse("");
        }
        Turn turn = match.lastTurn();
        return turn.guess() ? say("The computer takes {move}, which is a guess.", turn.move()) : ended(lastMove());
    }

    /** Returns that, and then who is to move or has won. */
    public String status() {
        Optional<String> result = winner().map(player -> say("{result}!", Words.capitalised(player.wins())));
        String reminder = match.isOver() && match.awaitsSending()
                ? say("Send the link once more, so that your friend sees the end.")
                : "";
        return sentences(news(), match.resignation(), result.or(this::turnText).orElseThrow(), reminder);
    }

    /** Returns who is playing, and how. */
    public String setupText() {
        String players = match.seats() != Seats.TWO_PLAYERS
                ? say("Against the computer: {level}.", Levels.title(match.level()))
                : match.settings()
                        .here()
                        .map(side -> say("You are Player {number}.", side == Side.FIRST ? 1 : 2))
                        .orElse(say("Two players."));
        String tutor = match.settings().tutor() ? "" : say("The tutor is off.");
        return sentences(players, tutor, scoreText().orElse(""));
    }

    /** Returns the running score, once a game has been won. */
    public Optional<String> scoreText() {
        Score score = match.score();
        return score.equals(Score.NONE) ? Optional.empty() : Optional.of(score.text(match.seats()));
    }
}
