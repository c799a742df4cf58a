package org.nimscope.batch;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.OutputStream;
import java.util.OptionalLong;
import org.nimscope.api.Solution;
import org.nimscope.rules.Board;
import org.nimscope.solver.Outcome;
import org.nimscope.solver.Solver;
import org.nimscope.solver.Verdict;

/**
 * The JSON line for the commonest answer, a proved verdict with nothing beside it, put straight into bytes. Going through
 * {@link SolutionJson}, whose text this must equal, takes longer than reading and solving the board.
 */
final class BareAnswers {
    private static final int MOST_HEAPS = 100;

    /** A heap and an amount have up to 19 digits and a comma each. */
    private final byte[] line = new byte[2 * 20 * MOST_HEAPS + 200];

    private static final byte[] HEAPS = "{\"heaps\":".getBytes(US_ASCII);
    private static final byte[] WIN = ",\"outcome\":\"win\",\"take\":".getBytes(US_ASCII);
    private static final byte[] LOSS = ",\"outcome\":\"loss\",\"take\":".getBytes(US_ASCII);
    private static final byte[] NIM_SUM = ",\"nimSum\":".getBytes(US_ASCII);

    /** Boards in a row mostly share their method. */
    private String method = "";

    private byte[] methodField = {};
    private int end;

    /** Returns false, having written nothing, for any other answer. */
    boolean write(Solution solution, OutputStream out) throws IOException {
        Verdict verdict = solution.verdict();
        Board board = solution.board();
        if (!solution.isBare()
                || verdict.outcome() == Outcome.UNKNOWN
                || board.size() > MOST_HEAPS
                || board.isEmpty()) {
            return false;
        }
        String itsMethod = Solution.methodOf(verdict);
        if (!method.equals(itsMethod)) {
            method = itsMethod;
            methodField = (",\"method\":\"" + method + "\"").getBytes(US_ASCII);
        }
        end = 0;
        add(HEAPS);
        add(board.heaps());
        add(verdict.outcome() == Outcome.WIN ? WIN : LOSS);
        add(verdict.move().orElseThrow().take());
        add(methodField);
        OptionalLong nimSum = Solver.nimSum(solution.rules(), board);
        if (nimSum.isPresent()) {
            add(NIM_SUM);
            add(nimSum.getAsLong());
        }
        line[end++] = '}';
        line[end++] = '\n';
        out.write(line, 0, end);
        return true;
    }

    private void add(byte[] text) {
        System.arraycopy(text, 0, line, end, text.length);
        end += text.length;
    }

    private void add(long[] numbers) {
        for (int i = 0; i < numbers.length; i++) {
            line[end++] = (byte) (i == 0 ? '[' : ',');
            add(numbers[i]);
        }
        line[end++] = ']';
    }

    private void add(long number) {
        // Last digit first, and then turned round, which saves counting them.
        int first = end;
        long rest = number;
        do {
            long tens = rest / 10;
            line[end++] = (byte) ('0' + (rest - 10 * tens));
            rest = tens;
        } while (rest > 0);
        for (int last = end - 1; first < last; first++, last--) {
            byte digit = line[first];
            line[first] = line[last];
            line[last] = digit;
        }
    }
}
