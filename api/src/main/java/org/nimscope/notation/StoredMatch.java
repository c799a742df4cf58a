package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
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
import org.nimscope.play.Level;
import org.nimscope.play.Side;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.words.UserText;

/**
 * What happened in a match, as a link and a record both list it. Moves are numbered from 1.
 *
 * @param guesses the numbers of the moves that were guesses
 * @param handovers such as {@code 4.two-players}: up to move 4, those were the players. With 0, the game began with those
 * @param levels such as {@code 4.easy}: up to move 4, that was the level
 */
record StoredMatch(
        List<String> moves,
        List<String> undone,
        List<Long> guesses,
        List<String> handovers,
        List<String> levels,
        Resigned resigned) {
    /** Version 2 added guesses, handovers, resigning, the score and the tutor's switch; version 5, games other than Nim. */
    static final int NEWEST_VERSION = 5;

    private static final int EARLIER_LEVELS_VERSION = 4;

    /** The version that added two devices and the opening. */
    static final int TWO_DEVICES_VERSION = 3;

    /** Who has given up: nobody, the player to move, or the other. */
    enum Resigned {
        NO,
        IN_TURN,
        OUT_OF_TURN
    }

    private static final String BEFORE_ANY_MOVE = "0.";
    private static final Pattern CHANGE = Pattern.compile("(\\d{1,9})\\.(.+)");

    static StoredMatch of(Match match) {
        List<Turn> turns = match.turns();
        List<String> moves =
                turns.stream().map(turn -> MoveNotation.write(turn.move())).toList();
        List<String> handovers = new ArrayList<>();
        Seats opening = match.settings().opening().seats();
        if (opening != (turns.isEmpty() ? match.seats() : turns.get(0).seats())) {
            handovers.add(BEFORE_ANY_MOVE + opening.label());
        }
        handovers.addAll(
                changes(turns, turn -> turn.seats().label(), match.seats().label()));
        int played = match.game().length();
        return new StoredMatch(
                moves.subList(0, played),
                moves.subList(played, moves.size()),
                IntStream.range(0, turns.size())
                        .filter(i -> turns.get(i).guess())
                        .mapToObj(i -> i + 1L)
                        .toList(),
                handovers,
                changes(turns, turn -> turn.level().label(), match.level().label()),
                match.resigner()
                        .map(side -> side == match.game().toMove() ? Resigned.IN_TURN : Resigned.OUT_OF_TURN)
                        .orElse(Resigned.NO));
    }

    /** Lists each earlier value of something that can change in mid-game, after the last move that it held for. */
    private static List<String> changes(List<Turn> turns, Function<Turn, String> label, String now) {
        List<String> changes = new ArrayList<>();
        for (int i = 0; i < turns.size(); i++) {
            String value = label.apply(turns.get(i));
            if (!value.equals(i + 1 < turns.size() ? label.apply(turns.get(i + 1)) : now)) {
                changes.add((i + 1) + "." + value);
            }
        }
        return changes;
    }

    /** Returns the oldest version that can hold a match, so that an older nimscope opens all that it is able to. */
    int version(Match match) {
        Settings settings = match.settings();
        if (!(match.game().ruleset() instanceof Rules)) {
            return NEWEST_VERSION;
        }
        if (!levels.isEmpty()) {
            return EARLIER_LEVELS_VERSION;
        }
        boolean plain = guesses.isEmpty() && handovers.isEmpty() && resigned == Resigned.NO;
        if (plain && settings.tutor() && settings.earlier().equals(Score.NONE)) {
            return 1;
        }
        return resigned == Resigned.OUT_OF_TURN || opening().isPresent() ? TWO_DEVICES_VERSION : 2;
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
        List<String> afterOpening = handovers.subList(opening().isPresent() ? 1 : 0, handovers.size());
        List<Seats> seats = byMove(afterOpening, Seats::named, game.length(), settings.seats());
        List<Level> level = byMove(levels, Level::named, game.length(), settings.level());
        Set<Long> guessed = Set.copyOf(guesses);
        List<Turn> turns = new ArrayList<>();
        for (Move move : game.moves()) {
            int index = turns.size();
            turns.add(new Turn(move, seats.get(index), level.get(index), guessed.contains(index + 1L)));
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

    /** Reads what {@link #changes} wrote, and returns the value at each move. */
    private static <T> List<T> byMove(List<String> changes, Function<String, T> named, int length, T now) {
        List<T> values = new ArrayList<>();
        for (String text : changes) {
            Matcher change = CHANGE.matcher(text);
            int upTo = change.matches() ? Integer.parseInt(change.group(1)) : 0;
            if (upTo <= values.size() || upTo > length) {
                throw new BadInputException(
                        say("the handover {handover} does not fit the moves", UserText.quote(text)));
            }
            while (values.size() < upTo) {
                values.add(named.apply(change.group(2)));
            }
        }
        while (values.size() < length) {
            values.add(now);
        }
        return values;
    }
}
