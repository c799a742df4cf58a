package org.nimscope.tutor;

import static org.nimscope.words.Words.say;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.nimscope.match.FamilyGame;
import org.nimscope.match.Match;
import org.nimscope.play.Game;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.HeapSum;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/**
 * What a player has chosen to see of a {@link LossMap}.
 *
 * @param board the chosen square, which also gives the heaps that stay
 * @param overlay whether to mark where the residue rule is wrong
 */
public record MapChoice(
        Ruleset rules, Board board, int across, int up, int side, Optional<ValueMap.Shade> shade, boolean overlay) {
    public static final List<Integer> SIDES = List.of(16, 32, 64, LossMap.LARGEST_SIDE);
    private static final int USUAL_SIDE = 32;

    public MapChoice {
        Match.checkSize(LossMap.corner(board, across, up, side));
        rules.check(board);
        if (!SIDES.contains(side)) {
            throw new BadInputException(say("a map in a link has 16, 32, 64 or 100 boards to a side"));
        }
    }

    public static MapChoice fractal() {
        return around(Rules.PLAIN, Board.of(21, 10, 31));
    }

    public static MapChoice disorder() {
        return around(new Rules(3, 2, false), Board.of(9, 13, 14, 17, 22));
    }

    public static MapChoice goldenLines() {
        return around(FamilyGame.WYTHOFF.rules(), Board.of(21, 13));
    }

    /** Maps the board of a game; or its start, if splits or stairs have made the board too large for a map. */
    public static MapChoice of(Game game) {
        Board board = game.board();
        if (board.size() > Match.MOST_HEAPS || board.largest() > Match.LARGEST_HEAP) {
            return around(game.ruleset(), game.start());
        }
        return around(game.ruleset() instanceof HeapSum sum ? sum.startingAt(board) : game.ruleset(), board);
    }

    /** Maps a board's last two heaps. A single heap gets an empty one to be mapped against. */
    public static MapChoice around(Ruleset rules, Board board) {
        Board mapped = Board.of(Arrays.copyOf(board.heaps(), Math.max(2, board.size())));
        int last = mapped.size() - 1;
        return new MapChoice(rules, mapped, last - 1, last, USUAL_SIDE, Optional.empty(), false)
                .withAxes(last - 1, last);
    }

    /** Choosing the other axis's heap swaps the two. */
    public MapChoice withAcross(int heap) {
        return withAxes(heap, heap == up ? across : up);
    }

    public MapChoice withUp(int heap) {
        return withAxes(heap == across ? up : across, heap);
    }

    /** The map grows if it must, to keep the chosen square. */
    private MapChoice withAxes(int newAcross, int newUp) {
        MapChoice turned = new MapChoice(rules, board, newAcross, newUp, side, shade, overlay);
        long reach = Math.max(board.heap(newAcross), board.heap(newUp));
        return turned.withSide(SIDES.stream()
                .filter(each -> each >= side && each > reach)
                .findFirst()
                .orElse(LossMap.LARGEST_SIDE));
    }

    public MapChoice withSide(int newSide) {
        return new MapChoice(rules, board, across, up, newSide, shade, overlay);
    }

    public MapChoice withLook(Optional<ValueMap.Shade> newShade, boolean newOverlay) {
        return new MapChoice(rules, board, across, up, side, newShade, newOverlay);
    }

    public MapChoice withSquare(long x, long y) {
        return new MapChoice(rules, LossMap.square(board, across, up, x, y), across, up, side, shade, overlay);
    }
}
