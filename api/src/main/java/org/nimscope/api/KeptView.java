package org.nimscope.api;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.say;
import static org.nimscope.words.Words.sentences;

import java.util.List;
import java.util.Optional;
import org.nimscope.api.Shelf.Item;
import org.nimscope.api.Shelf.Opened;
import org.nimscope.api.Shelf.Stage;
import org.nimscope.match.Match;
import org.nimscope.match.Seats;
import org.nimscope.match.Wins;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.GameLink;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.setwork.Sheet;
import org.nimscope.words.Words;

/**
 * A kept game or attempt, as a list shows it.
 *
 * @param game is for a small picture
 * @param openLabel what opening it leads to
 * @param canReview whether it is a game with moves that may be reviewed now
 */
public record KeptView(
        Item item, String title, String rules, String progress, Game game, String openLabel, boolean canReview) {
    public static List<KeptView> of(Shelf shelf) {
        return shelf.items().stream().flatMap(item -> of(item).stream()).toList();
    }

    private static Optional<KeptView> of(Item item) {
        return switch (item.kind()) {
            case GAME -> item.open(GameLink::read).map(KeptView::ofGame);
            case ATTEMPT -> item.open(DrillLink::read).map(KeptView::ofAttempt);
        };
    }

    private static KeptView ofGame(Opened<Match> kept) {
        Match match = kept.state();
        Stage stage = kept.item().stage();
        int moves = match.game().length();
        // A finished game is named for the level that a win in it counts against.
        Level level = Wins.weakestLevel(match).filter(weakest -> match.isOver()).orElse(match.level());
        String players = match.settings().here().isPresent() ? say("With a friend, by link") : say("Two players");
        return new KeptView(
                kept.item(),
                match.seats() == Seats.TWO_PLAYERS ? players : say("Against {level}", Levels.title(level)),
                sentences(
                        say("Heaps: {board}.", match.game().start()),
                        unlessPlain(match.game().ruleset())),
                sentences(
                        counted(moves, "{count} move.", "{count} moves."),
                        standing(match),
                        stage == Stage.UNSENT ? say("Send the last link, if you have not.") : ""),
                match.game(),
                openLabel(kept.item()),
                moves > 0 && match.canReview() && !match.computerToMove());
    }

    private static String standing(Match match) {
        GameView view = new GameView(match);
        if (match.computerToMove() || match.friendToMove()) {
            return match.friendToMove() ? say("Your friend is to move.") : say("The computer is to move.");
        }
        return view.winner()
                .map(player -> Words.ended(player.wins()))
                .or(view::turnText)
                .orElseThrow();
    }

    public static KeptView ofAttempt(Opened<Sheet> kept) {
        Sheet sheet = kept.state();
        boolean isSetWork = KeptDrills.isSetWork(sheet);
        Board board = sheet.work().boards().get(sheet.at());
        return new KeptView(
                kept.item(),
                isSetWork ? sheet.work().shownTitle() : say("Practice"),
                unlessPlain(sheet.work().rules()),
                sentences(
                        say(
                                "Boards answered: {asked} of {boards}.",
                                sheet.answers().size(),
                                sheet.work().boards().size()),
                        kept.item().stage() == Stage.UNSENT ? say("Hand it in, if you have not.") : ""),
                Game.of(sheet.work().rules(), board),
                openLabel(kept.item()),
                false);
    }

    private static String unlessPlain(Ruleset rules) {
        return rules.equals(Rules.PLAIN) ? "" : RulesText.of(rules);
    }

    private static String openLabel(Item item) {
        if (item.aside()) {
            return say("It is mine");
        }
        return item.stage() == Stage.DONE ? say("Open") : say("Go on");
    }

    /** Returns the pieces that are left in each heap of the start, counting all the parts of one that was split. */
    public long[] piecesLeft() {
        long[] left = new long[game.start().size()];
        int[] rows = new Spots(game).rows;
        for (int heap = 0; heap < rows.length; heap++) {
            left[rows[heap]] += game.board().heap(heap);
        }
        return left;
    }
}
