package org.nimscope.referee;

import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.nimscope.api.Boards;
import org.nimscope.chance.Dice;
import org.nimscope.match.Match;
import org.nimscope.match.Seats;
import org.nimscope.match.TimeLeft;
import org.nimscope.notation.GameRecord;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Side;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;

/** Every player meets every other, on the same starts. Each start is played twice, so that both get to move first. */
public final class Tournament {
    private final List<Contestant> players;
    private final Terms terms;
    private final Boards judge;
    private final List<Scorecard> cards;
    private int played;

    /**
     * What every pair plays.
     *
     * @param starts taken in order, and from the first again if there are too few
     * @param games how many games each pair plays
     * @param markingTime the time for proofs, in each game
     */
    public record Terms(Ruleset rules, List<Board> starts, int games, long seed, Duration markingTime) {}

    /** A finished game, numbered from 1, and the numbers of the players who moved first and second. A forfeit is resigned. */
    public record Played(int number, int first, int second, Match match, GameRecord.Caption caption) {}

    public Tournament(List<Contestant> players, Terms terms, Boards judge) {
        this.players = players;
        this.terms = terms;
        this.judge = judge;
        cards = players.stream()
                .map(player -> new Scorecard(player.name(), players.size()))
                .toList();
    }

    public long gamesInAll() {
        return (long) terms.games * players.size() * (players.size() - 1) / 2;
    }

    /** Plays to the end or until it is stopped. A game that is cut short does not count. */
    public Standings play(BooleanSupplier stopped, Consumer<Played> finished) throws IOException {
        try {

            for (int one = 0; one < players.size(); one++) {
                for (int other = one + 1; other < players.size() && !stopped.getAsBoolean(); other++) {
                    meet(one, other, stopped, finished);
                }
            }
        } finally {
            players.forEach(Contestant::stop);
        }
        return new Standings(terms.rules, terms.seed, played, played == gamesInAll(), cards);
    }

    /** Only these two programs run, so that no other takes their time. */
    private void meet(int one, int other, BooleanSupplier stopped, Consumer<Played> finished) throws IOException {
        Dice seeds = Dice.splitMix(terms.seed);
        for (int game = 0; game < terms.games && !stopped.getAsBoolean(); game++) {
            int[] seats = game % 2 == 0 ? new int[] {one, other} : new int[] {other, one};
            Board start = terms.starts.get(game / 2 % terms.starts.size());
            playGame(seats, start, seeds.nextInt(1_000_000), stopped).ifPresent(finished);
        }
        players.get(one).stop();
        players.get(other).stop();
    }

    private Optional<Played> playGame(int[] seats, Board start, long seed, BooleanSupplier stopped) throws IOException {
        Game game = Game.of(terms.rules, start);
        Forfeit forfeit = null;
        try {
            while (!game.isOver() && !stopped.getAsBoolean()) {
                game = game.play(players.get(seats[game.length() % 2]).move(game, seed));
            }
        } catch (Forfeit lost) {
            forfeit = lost;
        } catch (InterruptedException stopping) {
            return Optional.empty();
        }
        if (stopped.getAsBoolean()) {
            return Optional.empty();
        }
        played++;
        int loser = game.winner().orElse(game.toMove().other()) == Side.FIRST ? 1 : 0;
        cards.get(seats[1 - loser]).winsAgainst[seats[loser]]++;
        Arrays.stream(seats).forEach(seat -> cards.get(seat).games++);
        if (forfeit != null) {
            cards.get(seats[loser]).count(new Scorecard.Fault(played, game.board(), forfeit));
            cards.get(seats[1 - loser]).winsByForfeit++;
        }
        mark(game, seats);
        Match match = Match.of(game, Seats.TWO_PLAYERS, Level.PERFECT, seed);
        GameRecord.Caption caption = new GameRecord.Caption(
                players.get(seats[0]).name(),
                players.get(seats[1]).name(),
                Optional.ofNullable(forfeit).map(Forfeit::getMessage));
        return Optional.of(
                new Played(played, seats[0] + 1, seats[1] + 1, forfeit == null ? match : match.resign(), caption));
    }

    /** After the game, so that it takes no time from a player; and backwards, so that the easy boards are not starved. */
    private void mark(Game game, int[] seats) {
        TimeLeft clock = new TimeLeft(terms.markingTime);
        List<Move> moves = game.moves();
        Game earlier = game;
        for (int i = moves.size() - 1; i >= 0; i--) {
            earlier = earlier.upTo(i);
            cards.get(seats[i % 2]).count(judge.mark(terms.rules, earlier.board(), moves.get(i), clock.left()));
        }
    }
}
