package org.nimscope.notation;

import static org.nimscope.words.Words.say;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.UserText;

/**
 * Moves as people type them: {@code A3}, {@code a 3}, {@code 3 from A}, {@code 1 3}, {@code A3, C2}, {@code all C}. A split
 * names the two heaps that it leaves: {@code split A 3 4}, or {@code A=3+4}. {@code A=0+4} takes the first pins of a
 * row, where {@code A1} takes the last.
 * Past Z, a heap goes by its number.
 */
public final class MoveNotation {
    private static final int LONGEST = 1_000;
    private static final Pattern FILLER = Pattern.compile("\\b(take|remove|heap|pile|and|pieces?)\\b|[,;&+:=#]");
    private static final Pattern PART = Pattern.compile(
            "\\s*(?:(\\d++)\\s*from\\s*([a-z]|\\d++)(?![a-z])|([a-z])\\s*(\\d++)|(\\d++)\\s*([a-z])(?![a-z])|(\\d++)\\s+(\\d++))\\s*");

    private static final Pattern WHOLE_HEAP = Pattern.compile("\\ball\\s+(?:(?:of|from|in)\\s+)?([a-z]|\\d++)\\b");

    /** Both give the heap and then the sizes. After "split" the second size may be left out; with signs, a lone heap's name. */
    private static final Pattern SPLIT_IN_WORDS =
            Pattern.compile("split\\s*+([a-z](?![a-z])|\\d++)\\s*+(?:into|in|to)?\\s*+(\\d++)\\s*+(\\d++)?");

    private static final Pattern SPLIT_IN_SIGNS = Pattern.compile(
            "\\s*+#?(?:([a-z]|\\d++(?=\\s*+[=:]|\\s++\\d))\\s*+[=:]?)?\\s*+(\\d++)\\s*+\\+\\s*+(\\d++)\\s*+");

    private static final String LEAVES = "leaves";
    private static final int LETTERS = 26;
    private static final Pattern FRACTION = Pattern.compile("\\d\\.\\d");

    private MoveNotation() {}

    /** Reads a move for a board. Whether the rules allow it is for them to say. */
    public static Move parse(String typed, Board board) {
        if (typed.length() > LONGEST) {
            throw notAMove(typed);
        }
        String lower = UserText.plainWidth(typed).toLowerCase(Locale.ROOT);
        String text = FILLER.matcher(lower).replaceAll(" ").strip();
        if (FRACTION.matcher(text).find()) {
            throw new BadInputException(say("pieces cannot be split; take a whole number"));
        }
        Matcher split = text.startsWith("split") ? SPLIT_IN_WORDS.matcher(text) : SPLIT_IN_SIGNS.matcher(lower);
        if (split.matches() && (split.group(1) != null || board.size() == 1)) {
            return split(split, board, text.startsWith("split"));
        }
        if (text.startsWith("split")) {
            throw new BadInputException(
                    say("to split a heap, name it and the two heaps that it leaves, as in: split A 3 4"));
        }
        text = withWholeHeaps(text, board);
        if (board.size() == 1 && text.matches("\\d+")) {
            text = "a" + text;
        }
        long[] take = new long[board.size()];
        boolean[] named = new boolean[board.size()];
        Matcher part = PART.matcher(text);
        int at = 0;
        do {
            if (!part.region(at, text.length()).lookingAt()) {
                throw notAMove(typed);
            }
            int heap = heap(first(part, 2, 3, 6, 7), board);
            if (named[heap]) {
                throw new BadInputException(say("heap {heap} is named twice; give it one amount", Board.nameOf(heap)));
            }
            named[heap] = true;
            take[heap] = number(first(part, 1, 4, 5, 8));
            at = part.end();
        } while (at < text.length());
        return Move.of(take);
    }

    /** With one size, that many go to the new heap, and nothing is taken. */
    private static Move split(Matcher split, Board board, boolean needsBothParts) {
        int heap = split.group(1) == null ? 0 : heap(split.group(1), board);
        long first = number(split.group(2));
        if (split.group(3) == null) {
            return Move.split(board, heap, board.heap(heap) - first, first);
        }
        long second = number(split.group(3));
        return needsBothParts ? Move.split(board, heap, first, second) : Move.inRow(board, heap, first, second);
    }

    /** Returns the legal move that leaves some heaps, with a split's new heap last. */
    public static Move leaving(Ruleset rules, Board board, long[] leaves) {
        if (leaves.length == board.size() || leaves.length == board.size() + 1) {
            Move move = Move.of(IntStream.range(0, board.size())
                    .mapToLong(i -> Math.max(0, board.heap(i) - leaves[i]))
                    .toArray());
            if (leaves.length > board.size() && move.heaps().size() == 1) {
                int heap = move.heaps().get(0);
                move = Move.split(board, heap, leaves[heap], leaves[board.size()]);
            }
            if (Arrays.equals(rules.apply(board, move).heaps(), leaves)) {
                return move;
            }
        }
        throw new BadInputException(
                say("no move leaves those heaps; keep each heap in its place, and put a split's new heap last"));
    }

    /** Returns what {@link #parseEither} reads as the move that leaves some heaps. */
    public static String leaving(String heaps) {
        return LEAVES + " " + heaps;
    }

    /**
     * Reads a move that a program or a file gives: an amount for each heap, as in {@code [0,1,0]} or {@code 0 1 0}; the
     * board after it, as in <code>{"leaves":[1,2,3]}</code>; or else a typed move. Without brackets {@code 1 3} could be
     * amounts or a typed move, and is taken for amounts if those are a legal move.
     */
    public static Move parseEither(String written, Ruleset rules, Board board) {
        String text = UserText.plainWidth(written).strip();
        List<String> words = Heaps.words(text, true);
        if (!words.isEmpty() && words.get(0).equals(LEAVES)) {
            return leaving(
                    rules,
                    board,
                    words.stream()
                            .skip(1)
                            .filter(word -> !word.equals(":"))
                            // A stair can come to hold more than a board may start with.
                            .mapToLong(word ->
                                    word.matches("\\d++") && word.length() < LONGEST ? number(word) : Heaps.size(word))
                            .toArray());
        }
        boolean bracketed = text.startsWith("[");
        boolean areAmounts = words.size() == board.size() && words.stream().allMatch(Heaps::startsLikeNumber);
        if (bracketed && !areAmounts) {
            throw new BadInputException(
                    say("{typed} is not a move; give one amount for each heap", UserText.quote(text)));
        }
        if (areAmounts && words.stream().allMatch(word -> word.matches("\\d+(\\.0)?"))) {
            Move amounts = Move.of(words.stream().mapToLong(Heaps::size).toArray());
            if (bracketed
                    || words.size() % 2 == 1
                    || words.contains("0")
                    || rules.objection(board, amounts).isEmpty()) {
                return amounts;
            }
        }
        return parse(text, board);
    }

    /** Turns "all C" or "all of C" into C and its size. */
    private static String withWholeHeaps(String text, Board board) {
        if (text.equals("all") && board.liveHeaps() == 1) {
            return write(Move.of(board.heaps())).toLowerCase(Locale.ROOT);
        }
        StringBuilder counted = new StringBuilder();
        int copied = 0;
        for (Matcher all = WHOLE_HEAP.matcher(text); all.find(); copied = all.end()) {
            String name = all.group(1);
            long size = board.heap(heap(name, board));
            if (size == 0) {
                throw new BadInputException(say("heap {heap} is empty", name.toUpperCase(Locale.ROOT)));
            }
            counted.append(text, copied, all.start()).append(name).append(' ').append(size);
        }
        return counted + text.substring(copied);
    }

    /** Returns the shortest form that {@link #parse} reads, such as {@code A3 C2}, {@code 27:1} or {@code A=3+4}. */
    public static String write(Move move) {
        return move.sides()
                .map(split -> nameOf(split.heap()) + "=" + split.stays() + "+" + split.goes())
                .orElseGet(() -> move.heaps().stream()
                        .map(heap -> nameOf(heap) + (heap < LETTERS ? "" : ":") + move.from(heap))
                        .collect(Collectors.joining(" ")));
    }

    /** A number goes without its sign, since a link has a # of its own. */
    private static String nameOf(int heap) {
        return heap < LETTERS ? Board.nameOf(heap) : String.valueOf(heap + 1);
    }

    private static String first(Matcher part, int... groups) {
        return Arrays.stream(groups)
                .mapToObj(part::group)
                .filter(Objects::nonNull)
                .findFirst()
                .orElseThrow();
    }

    private static int heap(String name, Board board) {
        long index = Character.isLetter(name.charAt(0)) ? name.charAt(0) - 'a' : number(name) - 1;
        if (index < 0 || index >= board.size()) {
            String typed = UserText.quote(name.toUpperCase(Locale.ROOT));
            throw new BadInputException(
                    board.size() == 1
                            ? say("there is no heap {heap}; the only heap is A", typed)
                            : say(
                                    "there is no heap {heap}; the heaps are A to {last}",
                                    typed,
                                    Board.nameOf(board.size() - 1)));
        }
        return (int) index;
    }

    private static long number(String digits) {
        return new BigInteger(digits).min(BigInteger.valueOf(Long.MAX_VALUE)).longValue();
    }

    private static BadInputException notAMove(String typed) {
        return new BadInputException(
                say("{typed} is not a move; type a heap and a count, such as A1", UserText.quote(typed.strip())));
    }
}
