package org.nimscope.batch;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.advice.Review.Entry;
import org.nimscope.files.TextLines;
import org.nimscope.notation.Comments;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Rules;
import org.nimscope.words.UserText;

/**
 * The layouts of programming contests, where each board is its number of heaps and then its heaps. Those layouts are
 * easily taken for one another, so the counts must agree with where the lines end.
 */
public final class CountedLayout implements BoardSource {
    private static final String LAYOUTS = "--counted reads the number of boards, then a count and its heaps for each;"
            + " --layout counted-each reads counts and heaps until a 0; with neither, each line is a board";

    /** A line with this many heaps may have been wrapped for its length. */
    private static final int WRAPPED_LINE = 10;

    private static final long UNTIL_ZERO = Long.MAX_VALUE;

    private final TextLines lines;
    private final Rules rules;
    private final boolean numberOfBoardsFirst;
    private final Deque<String> restOfLine = new ArrayDeque<>();
    private long boardsLeft = -1;
    private boolean allOnOneLine;
    private boolean ended;

    public CountedLayout(TextLines lines, Rules rules, boolean numberOfBoardsFirst) {
        this.lines = lines;
        this.rules = rules;
        this.numberOfBoardsFirst = numberOfBoardsFirst;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        List<String> heaps;
        try {
            heaps = ended ? null : nextHeaps();
        } catch (Derailed lost) {
            ended = true;
            return new Bad(Math.max(1, lines.number()), lost.getMessage() + ". Nothing further is read. " + LAYOUTS);
        }
        if (heaps == null) {
            ended = true;
            return null;
        }
        try {
            return new Found(heaps.isEmpty() ? Board.of(0) : Heaps.board(heaps), rules, Map.of());
        } catch (BadInputException bad) {
            return new Bad(lines.number(), String.valueOf(bad.getMessage()));
        }
    }

    private @Nullable List<String> nextHeaps() throws IOException, Derailed {
        if (boardsLeft < 0) {
            boardsLeft = numberOfBoardsFirst ? count("the number of boards", UNTIL_ZERO) : UNTIL_ZERO;
            allOnOneLine = !restOfLine.isEmpty();
            if (allOnOneLine && !restOfLineHolds(boardsLeft)) {
                throw new Derailed("the number of boards should stand alone on this line");
            }
        }
        if (!numberOfBoardsFirst && !hasWord()) {
            return null;
        }
        int size = boardsLeft == 0 ? 0 : (int) count("a number of heaps", Board.MAX_SIZE);
        if (boardsLeft-- == 0 || (size == 0 && !numberOfBoardsFirst)) {
            if (hasWord()) {
                throw new Derailed("there is more here than the counts promised");
            }
            return null;
        }
        return heaps(size);
    }

    /** The heaps fill one line, or stand one to a line, or are wrapped over long lines. */
    private List<String> heaps(int size) throws IOException, Derailed {
        List<String> heaps = new ArrayList<>();
        boolean oneToALine = restOfLine.isEmpty();
        while (heaps.size() < size) {
            require("a heap");
            int due = size - heaps.size();
            int here = allOnOneLine ? due : restOfLine.size();
            boolean column = oneToALine && !heaps.isEmpty();
            oneToALine &= here == 1;
            if (here > due || (column && here > 1) || (here < due && !oneToALine && here < WRAPPED_LINE)) {
                throw new Derailed("the count is " + size + ", but the heaps up to this line's end number "
                        + (heaps.size() + here));
            }
            for (int i = 0; i < here; i++) {
                heaps.add(restOfLine.remove());
            }
        }
        if (!allOnOneLine && !restOfLine.isEmpty()) {
            throw new Derailed("the count is 0, but heaps follow it");
        }
        return heaps;
    }

    private boolean restOfLineHolds(long boards) {
        List<String> words = List.copyOf(restOfLine);
        long at = 0;
        for (long board = 0; board < boards; board++) {
            if (at >= words.size() || !words.get((int) at).matches("\\d{1,6}")) {
                return false;
            }
            at += 1 + Integer.parseInt(words.get((int) at));
        }
        return at == words.size();
    }

    private long count(String what, long most) throws IOException, Derailed {
        require(what);
        String word = restOfLine.remove();
        if (!word.matches("\\d{1,18}") || Long.parseLong(word) > most) {
            throw new Derailed(UserText.quote(word) + " cannot be " + what);
        }
        return Long.parseLong(word);
    }

    private void require(String what) throws IOException, Derailed {
        if (!hasWord()) {
            throw new Derailed("the file ends where " + what + " should be");
        }
    }

    private boolean hasWord() throws IOException {
        while (restOfLine.isEmpty()) {
            String line = lines.next();
            if (line == null) {
                return false;
            }
            restOfLine.addAll(Heaps.words(Comments.strip(UserText.plainWidth(line)), true));
        }
        return true;
    }

    /** A wrong count: nothing after it can be trusted. */
    private static final class Derailed extends Exception {
        private static final long serialVersionUID = 1;

        Derailed(String message) {
            super(message);
        }
    }
}
