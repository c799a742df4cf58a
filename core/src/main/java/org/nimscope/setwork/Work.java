package org.nimscope.setwork;

import static org.nimscope.words.Words.counted;
import static org.nimscope.words.Words.later;
import static org.nimscope.words.Words.say;

import java.util.List;
import org.nimscope.match.FamilyGame;
import org.nimscope.match.Match;
import org.nimscope.match.Reach;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;
import org.nimscope.tutor.Drill;

/**
 * Boards on which to find a winning move. Each is small enough for any device to mark at once, so that a pupil and the
 * teacher always see the same marks.
 *
 * @param title the teacher's name for it; may be empty
 */
public record Work(Ruleset rules, List<Board> boards, boolean helpAllowed, String title) {
    /** What a link holds for set work that was given no title. It is the same in every language, so that links are. */
    public static final String UNTITLED = later("Nim puzzles");

    public Work {
        Drill.checkCount(boards.size());
        boards = List.copyOf(boards);
        title = Names.tidy(title);
        if (title.length() > Names.LONGEST) {
            throw new BadInputException(say("a title has at most {most} letters; make it shorter", Names.LONGEST));
        }
        for (int i = 0; i < boards.size(); i++) {
            check(rules, boards.get(i), i + 1);
        }
    }

    public String shownTitle() {
        if (!title.equals(UNTITLED)) {
            return title;
        }
        return rules instanceof Rules
                ? say(UNTITLED)
                : say(
                        "Puzzles in {game}",
                        FamilyGame.withId(rules.id()).map(FamilyGame::title).orElse(rules.id()));
    }

    /** Returns its title, or what to call a drill, which has none. */
    public String heading() {
        return title.isEmpty() ? say("A drill") : shownTitle();
    }

    /** Returns enough to tell it from other work. */
    public String describe() {
        return counted(
                boards.size(),
                "{title}, {count} board: {board}.",
                "{title}, {count} boards, starting with {board}.",
                heading(),
                boards.get(0));
    }

    private static void check(Ruleset rules, Board board, int number) {
        if (board.isEmpty()) {
            throw new BadInputException(say("board {number} has no pieces; give a heap at least 1", number));
        }
        if (board.size() > Match.MOST_HEAPS || board.largest() > Match.LARGEST_HEAP) {
            throw new BadInputException(
                    say("board {number} is too large to draw; use at most 26 heaps of at most 999", number));
        }
        if (rules.isOver(board)) {
            throw new BadInputException(say("board {number} has no move in this game; choose other heaps", number));
        }
        if (!Reach.isInstant(rules, board)) {
            throw new BadInputException(say(
                    "board {number} is too large to mark at once under these rules; use fewer or smaller heaps",
                    number));
        }
    }
}
