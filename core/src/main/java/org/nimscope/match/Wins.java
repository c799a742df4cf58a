package org.nimscope.match;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimscope.play.Game;
import org.nimscope.play.Level;

/**
 * The games that one player has won against each level, and the level to try next.
 *
 * @param counted a number for each of the latest games won, so that undoing and winning again counts once
 */
public record Wins(Map<Level, Integer> byLevel, List<Long> counted) {
    public static final Wins NONE = new Wins(Map.of(), List.of());
    private static final List<Level> LADDER = List.of(Level.EASY, Level.MEDIUM, Level.HARD, Level.PERFECT);
    private static final int GAMES_REMEMBERED = 20;

    public int against(Level level) {
        return byLevel.getOrDefault(level, 0);
    }

    /** Counts a game if the human won it, and made all of that side's moves. It counts against the weakest level that played. */
    public Wins with(Match match) {
        Game game = match.game();
        long number = match.seed() * 31 + game.start().hashCode();
        boolean won = match.winner().map(match.seats()::player).equals(Optional.of(Player.YOU))
                && match.played().stream().allMatch(turn -> turn.seats() == match.seats());
        Optional<Level> beaten = weakestLevel(match);
        if (!won || beaten.isEmpty() || counted.contains(number)) {
            return this;
        }
        Map<Level, Integer> more = new HashMap<>(byLevel);
        more.put(beaten.get(), against(beaten.get()) + 1);
        return new Wins(
                more,
                Stream.concat(Stream.of(number), counted.stream())
                        .limit(GAMES_REMEMBERED)
                        .toList());
    }

    /** Counts a game that a new move has just ended. A win that a link shows, or that redo plays again, is no new win. */
    public Wins after(Match before, Match match) {
        return match.turns().equals(before.turns()) ? this : with(match);
    }

    /** The historic programs are on no ladder, so a game that mixes one with another level has no weakest. */
    public static Optional<Level> weakestLevel(Match match) {
        List<Level> levels = match.played().stream().map(Turn::level).distinct().toList();
        return levels.size() == 1 || LADDER.containsAll(levels)
                ? levels.stream().min(Comparator.comparingInt(LADDER::indexOf))
                : Optional.empty();
    }

    /** Returns the level above the highest that has been beaten, if there is one. */
    public Optional<Level> nextLevel() {
        int next = LADDER.size();
        while (next > 0 && against(LADDER.get(next - 1)) == 0) {
            next--;
        }
        return LADDER.stream().skip(next).findFirst();
    }
}
