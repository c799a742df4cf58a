package org.nimscope.table.sweep;

import java.util.Arrays;
import org.nimscope.table.Bits;
import org.nimscope.table.Spill;

/** Which of up to 65,536 consecutive boards are lost. Positions count from the start of the page. */
interface Page {
    int SHIFT = 16;
    int BOARDS = 1 << SHIFT;

    /** Returns the first lost position in {@code [from, to)}, or {@code to}. */
    int next(int from, int to);

    /** Sets a bit in the target for each lost position in {@code [from, to)}; {@code from} goes to {@code at}. */
    void orInto(long[] target, long at, int from, int to);

    /** A bit for each board. Every page is filled in this form. */
    final class Dense implements Page {
        final long[] words;

        Dense(long[] words) {
            this.words = words;
        }

        @Override
        public int next(int from, int to) {
            return (int) Bits.nextSet(words, from, to);
        }

        @Override
        public void orInto(long[] target, long at, int from, int to) {
            Bits.or(target, at, words, from, to - from);
        }
    }

    /** The lost positions in order, at two bytes each. */
    final class Sparse implements Page {
        final char[] positions;

        Sparse(long[] words, int count) {
            positions = new char[count];
            for (int word = 0, found = 0; found < count; word++) {
                for (long rest = words[word]; rest != 0; rest &= rest - 1) {
                    positions[found++] = (char) (word * Long.SIZE + Long.numberOfTrailingZeros(rest));
                }
            }
        }

        @Override
        public int next(int from, int to) {
            int index = firstFrom(from);
            return index < positions.length ? Math.min(to, positions[index]) : to;
        }

        @Override
        public void orInto(long[] target, long at, int from, int to) {
            for (int i = firstFrom(from); i < positions.length && positions[i] < to; i++) {
                long bit = at + positions[i] - from;
                target[(int) (bit >>> 6)] |= 1L << bit;
            }
        }

        private int firstFrom(int position) {
            int index = position == 0 ? 0 : Arrays.binarySearch(positions, (char) position);
            return index < 0 ? -index - 1 : index;
        }
    }

    /** A dense page on disk. */
    final class Spilled implements Page {
        final long ticket;
        private final PageSupply supply;

        Spilled(PageSupply supply, Spill spill, long[] words) {
            this.supply = supply;
            ticket = spill.write(words);
        }

        @Override
        public int next(int from, int to) {
            return supply.readBack(this).next(from, to);
        }

        @Override
        public void orInto(long[] target, long at, int from, int to) {
            supply.readBack(this).orInto(target, at, from, to);
        }
    }
}
