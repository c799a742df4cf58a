package org.nimscope.submission;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.nimscope.notation.MoveNotation;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.rules.Ruleset;

/** How an assignment writes a move as numbers. The marker states it, and it is never guessed. */
public record Convention(Form form, int firstHeap) {
    public static final List<Convention> ALL = List.of(
            new Convention(Form.HEAP_AMOUNT, 0), new Convention(Form.HEAP_AMOUNT, 1),
            new Convention(Form.AMOUNT_HEAP, 0), new Convention(Form.AMOUNT_HEAP, 1),
            new Convention(Form.TAKES, 0), new Convention(Form.LEAVES, 0));

    /** A heap on which a game shows each sort of move that it has. */
    private static final long TELLING_HEAP = 40;

    public enum Form {
        HEAP_AMOUNT("heap,amount"),
        AMOUNT_HEAP("amount,heap"),
        TAKES("takes"),
        LEAVES("leaves");

        public final String label;

        Form(String label) {
            this.label = label;
        }

        public boolean namesHeap() {
            return this == HEAP_AMOUNT || this == AMOUNT_HEAP;
        }
    }

    /** Returns the options that state it. */
    public String options() {
        return "--answer " + form.label + (form.namesHeap() ? " --first-heap " + firstHeap : "");
    }

    public String sentence() {
        return switch (form) {
            case HEAP_AMOUNT -> "An answer is a heap, counted from " + firstHeap + ", and then the amount to take.";
            case AMOUNT_HEAP -> "An answer is the amount to take, and then the heap, counted from " + firstHeap + ".";
            case TAKES -> "An answer is the amount to take from each heap.";
            case LEAVES -> "An answer is the heaps that the move leaves, each in its place.";
        };
    }

    /** Refuses a game with moves that cannot be written so, in which no program could be right. */
    public void check(Ruleset rules) {
        long[] heaps = new long[rules.startingHeaps().orElse(2)];
        Arrays.fill(heaps, rules instanceof Rules ? 1 : TELLING_HEAP);
        List<Move> moves = rules.moves(Board.of(heaps)).toList();
        if (form != Form.LEAVES && moves.stream().anyMatch(move -> move.split().isPresent())) {
            throw new BadInputException(
                    "this game splits heaps, which --answer " + form.label + " cannot say; use --answer leaves");
        }
        if (form.namesHeap() && moves.stream().anyMatch(move -> move.heaps().size() > 1)) {
            throw new BadInputException("a move here may take from several heaps, which --answer " + form.label
                    + " cannot say; use --answer takes or --answer leaves");
        }
    }

    /** Returns the numbers that a program should give for a move. */
    public String write(Ruleset rules, Board board, Move move) {
        int heap = move.heaps().get(0);
        long[] numbers = switch (form) {
            case HEAP_AMOUNT -> new long[] {heap + firstHeap, move.from(heap)};
            case AMOUNT_HEAP -> new long[] {move.from(heap), heap + firstHeap};
            case TAKES -> move.take();
            case LEAVES -> rules.apply(board, move).heaps();
        };
        return Arrays.stream(numbers).mapToObj(String::valueOf).collect(Collectors.joining(" "));
    }

    /** Returns the legal move on a line. */
    Move read(AnswerLine line, Ruleset rules, Board board) throws Miss {
        int count = form.namesHeap() ? 2 : board.size();
        // A split leaves one heap more.
        boolean maySplit = form == Form.LEAVES && !(rules instanceof Rules);
        Miss miss = new Miss(
                Failure.NO_ANSWER,
                count == 1
                        ? "It gave " + line.quoted() + ", where one number is needed."
                        : "It gave " + line.quoted() + ", where " + count + " numbers on one line are needed.");
        for (List<BigDecimal> numbers : line.readings(count, maySplit ? count + 1 : count)) {
            try {
                Move move = moveOf(numbers.stream().mapToLong(Convention::whole).toArray(), rules, board);
                BadInputException.refuse(rules.objection(board, move));
                return move;
            } catch (BadInputException illegal) {
                miss = new Miss(
                        Failure.ILLEGAL_MOVE,
                        "Its answer was " + line.quoted() + ", which is not a legal move: " + illegal.getMessage()
                                + ".");
            }
        }
        throw miss;
    }

    private Move moveOf(long[] numbers, Ruleset rules, Board board) {
        return switch (form) {
            case HEAP_AMOUNT -> single(numbers[0], numbers[1], board);
            case AMOUNT_HEAP -> single(numbers[1], numbers[0], board);
            case TAKES -> Move.of(numbers);
            case LEAVES -> MoveNotation.leaving(rules, board, withNewHeapLast(numbers, board));
        };
    }

    /** A program may as well print the two parts of a split side by side, and one of them may be empty. */
    private static long[] withNewHeapLast(long[] leaves, Board board) {
        int size = board.size();
        int heap = Arrays.mismatch(board.heaps(), leaves);
        if (leaves.length == size || heap == size) {
            return leaves;
        }
        long[] moved = leaves.clone();
        if (Arrays.equals(board.heaps(), heap + 1, size, leaves, heap + 2, size + 1)) {
            System.arraycopy(leaves, heap + 2, moved, heap + 1, size - heap - 1);
            moved[size] = leaves[heap + 1];
        }
        if (moved[heap] > 0 && moved[size] > 0) {
            return moved;
        }
        moved[heap] += moved[size];
        return Arrays.copyOf(moved, size);
    }

    /** The rules would name the heap by a letter, which the student has never seen. */
    private Move single(long heap, long amount, Board board) {
        if (heap < firstHeap || heap - firstHeap >= board.size()) {
            throw new BadInputException("there is no heap " + heap);
        }
        int index = (int) (heap - firstHeap);
        if (amount > board.heap(index)) {
            throw new BadInputException("heap " + heap + " holds " + board.heap(index));
        }
        return Move.single(board, index, amount);
    }

    private static long whole(BigDecimal number) {
        if (number.signum() < 0 || number.stripTrailingZeros().scale() > 0) {
            throw new BadInputException(number.toPlainString() + " is not a whole number from 0 up");
        }
        return number.min(BigDecimal.valueOf(Long.MAX_VALUE)).longValue();
    }
}
