package org.nimscope.batch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.nimscope.files.TextLines;
import org.nimscope.notation.BoardLine;
import org.nimscope.notation.Heaps;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/**
 * The layouts of programming contests, where each board is its number of heaps and then its heaps. Those layouts are
 * easily taken for one another, so the counts must agree with where the lines end.
 */
public final class CountedLayout implements BoardSource {
    private static final String LAYOUTS =
            ". Nothing further is read. --counted reads the number of boards, then a count"
                    + " and its heaps for each; --layout counted-each reads counts and heaps until a 0";

    /** A line with this many heaps may have been wrapped for its length. */
    private static final int WRAPPED_LINE = 10;

    private final TextLines lines;
    private final Runnable beforeWaiting;
    private final Ruleset rules;
    private final boolean numberOfBoardsFirst;
    private long boardsLeft = -1;
    private boolean ended;

    public CountedLayout(TextLines lines, Runnable beforeWaiting, Ruleset rules, boolean numberOfBoardsFirst) {
        this.lines = lines;
        this.beforeWaiting = beforeWaiting;
        this.rules = rules;
        this.numberOfBoardsFirst = numberOfBoardsFirst;
    }

    @Override
    public @Nullable Entry next() throws IOException {
        List<String> heaps = null;
        try {
            heaps = ended ? null : nextHeaps();
            return heaps == null ? null : new Found(lines.number(), Heaps.board(heaps), rules);
        } catch (BadInputException bad) {
            // After a bad heap the counts still hold. After a bad count nothing can be trusted.
            return new Bad(Math.max(1, lines.number()), bad.getMessage() + (heaps == null ? LAYOUTS : ""));
        } finally {
            ended = heaps == null;
        }
    }

    private @Nullable List<String> nextHeaps() throws IOException {
        List<String> words = nextWords();
        if (numberOfBoardsFirst && boardsLeft < 0) {
            require(words.size() == 1, "the number of boards should stand alone on this line");
            boardsLeft = count(words, Long.MAX_VALUE);
            words = nextWords();
        }
        if (numberOfBoardsFirst ? boardsLeft-- == 0 : words.isEmpty() || words.equals(List.of("0"))) {
            require(
                    (numberOfBoardsFirst ? words : nextWords()).isEmpty(),
                    "there is more here than the counts promised");
            return null;
        }
        long size = count(words, Board.MAX_SIZE);
        List<String> heaps = new ArrayList<>(words.subList(1, words.size()));
        // The heaps fill one line, or stand one to a line, or are wrapped over long lines.
        boolean oneToALine = heaps.isEmpty();
        for (int last = heaps.size(); heaps.size() < size && (oneToALine || last >= WRAPPED_LINE); ) {
            words = nextWords();
            require(!words.isEmpty(), "the file ends where a heap should be");
            last = words.size();
            require(
                    !oneToALine || last == 1 || heaps.isEmpty(),
                    "the heaps above stand one to a line, and these do not");
            oneToALine &= last == 1;
            heaps.addAll(words);
        }
        require(heaps.size() == size, "the count is " + size + ", but the heaps up to here number " + heaps.size());
        return size == 0 ? List.of("0") : heaps;
    }

    private static long count(List<String> words, long most) {
        require(!words.isEmpty(), "the file ends where a count should be");
        String word = words.get(0);
        require(word.matches("\\d{1,18}") && Long.parseLong(word) <= most, UserText.quote(word) + " cannot be a count");
        return Long.parseLong(word);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BadInputException(otherwise);
        }
    }

    /** Returns the words of the next line that has some, or none at the end. */
    private List<String> nextWords() throws IOException {
        List<String> words = List.of();
        for (String line; words.isEmpty() && (line = lines.next(beforeWaiting)) != null; ) {
            words = Heaps.words(BoardLine.contentOf(line), true);
        }
        return words;
    }

    @Override
    public void close() throws IOException {
        lines.close();
    }
}
