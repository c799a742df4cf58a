package org.nimscope.match;

import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.Words;

/**
 * A game with its players, small enough to draw.
 *
 * @param turns the game's moves, and after them the moves that were taken back
 * @param resigner the side that has given up
 */
public record Match(Game game, Settings settings, List<Turn> turns, Optional<Side> resigner) {
    public static final int MOST_HEAPS = 26;
    public static final int LARGEST_HEAP = 999;

    public Match {
        checkSize(game.start());
        if (game.ruleset().isOver(game.start())) {
            throw new BadInputException(
                    game.start().isEmpty()
                            ? say("every heap is empty, so there is no game; give a heap at least 1 piece")
                            : say("no move can be made on {board} in this game; choose other heaps", game.start()));
        }
        settings.level().check(game.ruleset());
        if (resigner.isPresent() && (game.isOver() || settings.seats().isComputer(resigner.get()))) {
            throw new BadInputException(say("only a player whose turn it is can resign"));
        }
        turns = List.copyOf(turns);
    }

    public static Match of(Game game, Seats seats, Level level, long seed) {
        return of(game, Settings.of(seats, level, seed));
    }

    /** Makes a match whose players have held the same sides throughout. */
    public static Match of(Game game, Settings settings) {
        List<Turn> turns = game.moves().stream()
                .map(move -> new Turn(move, settings.seats(), settings.level(), false))
                .toList();
        return new Match(game, settings, turns, Optional.empty());
    }

    /** Returns a seed that is short enough to type again. */
    public static long newSeed() {
        return (long) (Math.random() * 1_000_000);
    }

    public static void checkSize(Board board) {
        if (board.size() > MOST_HEAPS || board.largest() > LARGEST_HEAP) {
            throw new BadInputException(
                    say("a game has at most 26 heaps of at most 999; choose fewer or smaller heaps"));
        }
    }

    /** Checks a board from the middle of a game. Outside Nim, splits add heaps, and a move may make a heap larger. */
    public static void checkSize(Ruleset rules, Board board) {
        int mostPieces = MOST_HEAPS * LARGEST_HEAP;
        if (rules instanceof Rules
                || board.size() > mostPieces
                || Arrays.stream(board.heaps()).asDoubleStream().sum() > mostPieces
                || (rules instanceof HeapSum && board.largest() > LARGEST_HEAP)) {
            checkSize(board);
        }
        rules.check(board);
    }

    public Seats seats() {
        return settings.seats();
    }

    public Level level() {
        return settings.level();
    }

    public long seed() {
        return settings.seed();
    }

    public List<Turn> played() {
        return turns.subList(0, game.length());
    }

    /** Returns the last move played, of which there must be one. */
    public Turn lastTurn() {
        return turns.get(game.length() - 1);
    }

    /** Returns who made a move, counting moves from 0. */
    public Player playerOf(int move) {
        return turns.get(move).seats().player(Side.ofMove(move));
    }

    /** Returns a move in words, as in "You take 3 from A", counting moves from 0. */
    public String describe(int move) {
        return playerOf(move).takes(turns.get(move).move());
    }

    public boolean resigned() {
        return resigner.isPresent();
    }

    public boolean isOver() {
        return resigned() || game.isOver();
    }

    public boolean computerToMove() {
        return !isOver() && seats().isComputer(game.toMove());
    }

    /** Returns whether the next move is to be made on another device. */
    public boolean friendToMove() {
        return !isOver() && settings.here().equals(Optional.of(game.toMove().other()));
    }

    /** Returns whether the friend on the other device has yet to see something: their turn, or how the game ended. */
    public boolean awaitsSending() {
        return settings.here().equals(Optional.of(lastActor()));
    }

    /** Returns the side that resigned, or else that moved last. */
    public Side lastActor() {
        return resigner.orElse(game.toMove().other());
    }

    public Match play(Move move) {
        return play(new Opponent.Reply(move, false));
    }

    public Match play(Opponent.Reply reply) {
        checkNotResigned();
        List<Turn> next = new ArrayList<>(played());
        next.add(new Turn(reply.move(), seats(), level(), reply.guess()));
        return new Match(game.play(reply.move()), settings, next, Optional.empty());
    }

    public boolean canResign() {
        return !isOver() && !computerToMove();
    }

    /** With the tutor off, a review would give the game away until it is over. */
    public boolean canReview() {
        return settings.tutor() || isOver();
    }

    /** Gives up for this device's player, or else for the player to move. */
    public Match resign() {
        checkNotResigned();
        return new Match(game, settings, played(), Optional.of(settings.here().orElse(game.toMove())));
    }

    /** Changes the level, or who holds which side, from this move on. A finished game's level is that of its rematch. */
    public Match withPlayers(Seats newSeats, Level newLevel) {
        if (isOver() && newSeats != seats()) {
            throw new BadInputException(say("the game is over; take a move back or start another"));
        }
        // Redo would put one player's moves in another's hands.
        List<Turn> kept = newSeats == seats() ? turns : played();
        return new Match(game, settings.withPlayers(newSeats, newLevel), kept, resigner);
    }

    public Match withTutor(boolean offered) {
        return new Match(game, settings.withTutor(offered), turns, resigner);
    }

    public Match withHere(Optional<Side> side) {
        return new Match(game, settings.withHere(side), turns, resigner);
    }

    /** Gives the side that is to move to the computer. Whoever held it takes the other side. */
    public Match handOver() {
        return withPlayers(game.toMove() == Side.FIRST ? Seats.COMPUTER_FIRST : Seats.HUMAN_FIRST, level());
    }

    private void checkNotResigned() {
        if (resigned()) {
            throw new BadInputException(say("the game was resigned; take that back or start another"));
        }
    }

    public boolean canUndo() {
        return beforeLastChoice().isPresent();
    }

    /** Takes back the last thing that a human did, and the computer's answer: a move, a swap of sides or resigning. */
    public Match undo() {
        return beforeLastChoice().orElseThrow(() -> new BadInputException(say("there is no move to take back")));
    }

    /** A device takes back only what its own player has just done. */
    private Optional<Match> beforeLastChoice() {
        Optional<Match> earlier = stepBack();
        while (earlier.isPresent() && earlier.get().computerToMove()) {
            earlier = earlier.get().stepBack();
        }
        return settings.here().orElse(lastActor()) == lastActor() ? earlier : Optional.empty();
    }

    private Optional<Match> stepBack() {
        int length = game.length();
        Seats before = length == 0 ? settings.opening().seats() : lastTurn().seats();
        if (resigned() || before != seats()) {
            return Optional.of(at(game, resigned() ? seats() : before));
        }
        return length == 0 ? Optional.empty() : Optional.of(at(game.upTo(length - 1), seats()));
    }

    public boolean canRedo() {
        return turns.size() > game.length() && !friendToMove();
    }

    public Match redo() {
        if (!canRedo()) {
            throw new BadInputException(say("there is no move to redo"));
        }
        Turn turn = turns.get(game.length());
        Match next = at(game.play(turn.move()), turn.seats());
        return next.computerToMove() && next.canRedo() ? next.redo() : next;
    }

    private Match at(Game point, Seats seatsThen) {
        return new Match(point, settings.withPlayers(seatsThen, level()), turns, Optional.empty());
    }

    /** Returns whether another match has the same start, players and seed, whatever has been played since. */
    public boolean hasSameSetup(Match other) {
        return game.upTo(0).equals(other.game.upTo(0))
                && seats() == other.seats()
                && level() == other.level()
                && seed() == other.seed();
    }

    /** Returns whether another match was dealt as this one was. Unlike its setup, that cannot change during play. */
    public boolean hasSameDeal(Match other) {
        return seed() == other.seed()
                && settings.opening().seats() == other.settings.opening().seats()
                && game.upTo(0).equals(other.game.upTo(0));
    }

    /** Returns whether this is where another match stands, or somewhere that playing on from there has led. */
    public boolean carriesOn(Match earlier) {
        int length = earlier.game.length();
        return hasSameDeal(earlier)
                && length <= game.length()
                && game.upTo(length).equals(earlier.game)
                && (!earlier.resigned() || (length == game.length() && resigner.equals(earlier.resigner)));
    }

    public Optional<Side> winner() {
        return resigned() ? resigner.map(Side::other) : game.winner();
    }

    /** Returns "You resign." or the like; empty if nobody has. */
    public String resignation() {
        return resigner.map(side -> seats().player(side).resigns()).orElse("");
    }

    /** Returns "You win" or the like, once the game is over. */
    public Optional<String> result() {
        return winner().map(seats()::player).map(player -> sentences(resignation(), Words.capitalised(player.wins())));
    }

    /** Returns the running score, which counts this game once it is over. */
    public Score score() {
        return winner().map(side -> settings.earlier().plusWin(seats(), side)).orElse(settings.earlier());
    }

    /** Returns the settings of the next game: these, with the score so far and other chance moves. */
    public Settings rematchSettings() {
        return new Settings(
                seats(), level(), seed() + 1, settings.tutor(), score(), settings.opening(), settings.here());
    }
}
