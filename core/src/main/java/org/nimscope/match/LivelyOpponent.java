package org.nimscope.match;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.nimscope.chance.Dice;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.solver.Budget;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Proof;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/**
 * A level as people meet it. It wins and slips exactly when the level does, but varies among its winning moves, and
 * when lost leaves few winning replies. The library's own levels stay predictable, for programs.
 */
public final class LivelyOpponent implements Opponent {
    private static final int MOST_WINNING_MOVES = 200;
    private static final int MOST_CANDIDATES = 48;

    /** Beyond this many winning replies, one more makes no difference to a player. */
    private static final int MOST_REPLIES_COUNTED = 8;

    /** Only a safety net for huge boards: the limits above keep most choices far below it, and so repeatable. */
    private static final Duration CHOOSING_TIME = Duration.ofMillis(300);

    private static final Comparator<Move> BY_AMOUNTS = (one, other) -> IntStream.range(0, one.size())
            .map(heap -> Long.compare(other.from(heap), one.from(heap)))
            .filter(order -> order != 0)
            .findFirst()
            .orElse(0);

    private final Opponent level;
    private final Solver solver;
    private final long seed;

    private LivelyOpponent(Opponent level, Solver solver, long seed) {
        this.level = level;
        this.solver = solver;
        this.seed = seed;
    }

    /** Returns the opponent. Easy is random already, and the historic programs keep their own moves. */
    public static Opponent of(Level level, Solver solver, long seed, Budget eachMove) {
        Opponent plain = level.opponent(solver, seed, eachMove);
        return switch (level) {
            case MEDIUM, HARD, PERFECT -> new LivelyOpponent(plain, solver, seed);
            case EASY, WHIRLWIND, FOCAL -> plain;
        };
    }

    @Override
    public Reply reply(Game game) {
        Ruleset rules = game.ruleset();
        Board board = game.board();
        Reply plain = level.reply(game);
        if (plain.guess() || !canCompareMoves(rules, board)) {
            return plain;
        }
        Dice dice = Dice.splitMix(Dice.splitMix(seed).nextLong() + game.length());
        Duration time = Reach.timeFor(rules, board, CHOOSING_TIME);
        Budget budget = Budget.of(time);
        if (solver.solve(rules, board, budget).outcome() == Outcome.LOSS) {
            return new Reply(stubbornMove(game, dice, time), false);
        }
        Board left = rules.apply(board, plain.move());
        if (solver.solve(rules, left, budget).outcome() != Outcome.LOSS) {
            return plain;
        }
        List<Move> winning = solver.winningMoves(rules, board, MOST_WINNING_MOVES, budget).moves().stream()
                .sorted(BY_AMOUNTS)
                .toList();
        return winning.isEmpty() ? plain : new Reply(dice.oneOf(winning), false);
    }

    /** Whether all that follows from a board is known, without a search whose length would decide the move. */
    private boolean canCompareMoves(Ruleset rules, Board board) {
        return Reach.listsInstantly(rules, board)
                || (solver.lookUp(rules, board) != Outcome.UNKNOWN
                        && solver.solve(rules, board, Budget.of(Duration.ZERO)) instanceof Verdict.Proved proved
                        && proved.proof() == Proof.TABLE);
    }

    /** Of the moves that leave the fewest winning replies, one of the smaller half, which leaves time for a slip. */
    private Move stubbornMove(Game game, Dice dice, Duration time) {
        TimeLeft clock = new TimeLeft(time);
        List<Move> best = new ArrayList<>();
        int fewest = MOST_REPLIES_COUNTED;
        for (Move move : candidates(game, dice)) {
            Board left = game.ruleset().apply(game.board(), move);
            // Taking the last piece of a lost board leaves no reply only because it loses at once.
            int replies = game.ruleset().isOver(left)
                    ? MOST_REPLIES_COUNTED
                    : solver.winningMoves(
                                    game.ruleset(), left, Math.min(fewest + 1, MOST_REPLIES_COUNTED), Budget.of(time))
                            .moves()
                            .size();
            if (replies < fewest) {
                fewest = replies;
                best.clear();
            }
            if (replies == fewest) {
                best.add(move);
            }
            if (clock.isUp()) {
                break;
            }
        }
        best.sort(Comparator.comparingLong(move -> Arrays.stream(move.take()).sum()));
        return best.get(dice.nextInt((best.size() + 1) / 2));
    }

    /** Every move where they are few, and otherwise a sample. */
    private List<Move> candidates(Game game, Dice dice) {
        List<Move> all =
                game.ruleset().moves(game.board()).limit(MOST_CANDIDATES + 1L).toList();
        if (all.size() <= MOST_CANDIDATES) {
            return all;
        }
        return Stream.generate(() ->
                        Level.EASY.opponent(solver, dice.nextLong()).reply(game).move())
                .limit(MOST_CANDIDATES)
                .distinct()
                .toList();
    }
}
