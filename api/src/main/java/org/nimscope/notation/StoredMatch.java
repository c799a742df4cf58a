package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.match.Match;
import org.nimscope.match.Score;
import org.nimscope.match.Seats;
import org.nimscope.match.Settings;
import org.nimscope.match.Turn;
import org.nimscope.play.Game;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.words.UserText;

/**
 * What happened in a match, as a link and a record both list it. Moves are numbered from 1.
 *
 * @param guesses the numbers of the moves that were guesses
 * @param handovers such as {@code 4.two-players}: up to move 4, those were the players. With 0, the game began with those
 */
record StoredMatch(
        List<String> moves, List<String> undone, List<Long> guesses, List<String> handovers, Resigned resigned) {
    /** Version 2 added guesses, handovers, resigning, the score and the tutor's switch; version 3, two devices and the opening. */
    static final int NEWEST_VERSION = 3;

    /** Who has given up: nobody, the player to move, or the other. */
    enum Resigned {
        NO,
        IN_TURN,
        OUT_OF_TURN
    }

    private static final String BEFORE_ANY_MOVE = "0.";
    private static final Pattern HANDOVER = Pattern.compile("(\\d{1,9})\\.(.+)");

    static StoredMatch of(Match match) {
        List<Turn> turns = match.turns();
        List<String> moves =
                turns.stream().map(turn -> MoveNotation.write(turn.move())).toList();
        List<String> handovers = new ArrayList<>();
        Seats opening = match.settings().opening().seats();
        if (opening != (turns.isEmpty() ? match.seats() : turns.get(0).seats())) {
            handovers.add(BEFORE_ANY_MOVE + opening.label());
        }
        for (int i = 0; i < turns.size(); i++) {
            Seats next = i + 1 < turns.size() ? turns.get(i + 1).seats() : match.seats();
            if (turns.get(i).seats() != next) {
                handovers.add((i + 1) + "." + turns.get(i).seats().label());
            }
        }
        int played = match.game().length();
        return new StoredMatch(
                moves.subList(0, played),
                moves.subList(played, moves.size()),
                IntStream.range(0, turns.size())
                        .filter(i -> turns.get(i).guess())
                        .mapToObj(i -> i + 1L)
                        .toList(),
                handovers,
                match.resigner()
                        .map(side -> side == match.game().toMove() ? Resigned.IN_TURN : Resigned.OUT_OF_TURN)
                        .orElse(Resigned.NO));
    }

    /** Returns the oldest version that can hold a match, so that an older nimscope opens all that it is able to. */
    int version(Settings settings) {
        boolean plain = guesses.isEmpty() && handovers.isEmpty() && resigned == Resigned.NO;
        if (plain && settings.tutor() && settings.earlier().equals(Score.NONE)) {
            return 1;
        }
        return resigned == Resigned.OUT_OF_TURN || opening().isPresent() ? NEWEST_VERSION : 2;
    }

    private Optional<Seats> opening() {
        return handovers.stream()
                .limit(1)
                .filter(first -> first.startsWith(BEFORE_ANY_MOVE))
                .map(first -> Seats.named(first.substring(BEFORE_ANY_MOVE.length())))
                .findFirst();
    }

    static Score score(List<Long> wins) {
        if (wins.isEmpty()) {
            return Score.NONE;
        }
        if (wins.size() != 2 || wins.stream().anyMatch(count -> count != count.intValue())) {
            throw new BadInputException(say("a score is two counts of games"));
        }
        return new Score(wins.get(0).intValue(), wins.get(1).intValue());
    }

    /** Plays the moves, so that a stored game can hold nothing that the rules forbid. */
    Match replay(Game start, Settings settings) {
        Match.checkSize(start.start());
        Game game = start;
        for (String move : Stream.concat(moves.stream(), undone.stream()).toList()) {
            try {
                game = game.play(MoveNotation.parse(move, game.board()));
            } catch (BadInputException illegal) {
                throw new BadInputException(say(
                        "move {number}, {move}, is illegal: {reason}",
                        game.length() + 1,
                        UserText.quote(move),
                        String.valueOf(illegal.getMessage())));
            }
        }
        List<Seats> seats = seatsByMove(game.length(), settings.seats());
        Set<Long> guessed = Set.copyOf(guesses);
        List<Turn> turns = new ArrayList<>();
        for (Move move : game.moves()) {
            turns.add(new Turn(move, seats.get(turns.size()), guessed.contains(turns.size() + 1L)));
        }
        Seats first = opening().orElse(seats.isEmpty() ? settings.seats() : seats.get(0));
        Settings opened = settings.withOpening(
                new Settings.Opening(first, settings.opening().seating()));
        Side toMove = Side.ofMove(moves.size());
        Optional<Side> resigner = resigned == Resigned.NO
                ? Optional.empty()
                : Optional.of(resigned == Resigned.IN_TURN ? toMove : toMove.other());
        return new Match(game.upTo(moves.size()), opened, turns, resigner);
    }

    private List<Seats> seatsByMove(int length, Seats now) {
        List<Seats> seats = new ArrayList<>();
        for (String text : handovers.subList(opening().isPresent() ? 1 : 0, handovers.size())) {
            Matcher handover = HANDOVER.matcher(text);
            int upTo = handover.matches() ? Integer.parseInt(handover.group(1)) : 0;
            if (upTo <= seats.size() || upTo > length) {
                throw new BadInputException(
                        say("the handover {handover} does not fit the moves", UserText.quote(text)));
            }
            while (seats.size() < upTo) {
                seats.add(Seats.named(handover.group(2)));
            }
        }
        while (seats.size() < length) {
            seats.add(now);
        }
        return seats;
    }
}
