package org.nimscope.table;

import java.util.Arrays;

/**
 * For slice v of a block: the boards that reach a set bit of one plane when v is lowered to some u in
 * [v - n, v - 1]. Call the heaps under v the <em>prefix</em>.
 *
 * <p>If u is still the largest, the bit is in slice u at the prefix's own rank: a plain copy. If not, u
 * sorts in among the prefix, and the bits come in short runs, which is the costly part. Boards whose prefix
 * also ends in v are left out, since lowering that heap instead is the same move.
 *
 * <p>Done directly, every slice is picked apart up to n times. With a <em>ring</em> it is picked apart once,
 * into one lane for each u, and the window is the or of the lanes. Lanes are interleaved, so that or reads
 * memory in order:
 *
 * <pre>
 * ring:  | word 0 of lanes 0 .. n-1 | word 1 of lanes 0 .. n-1 | ...      u lives in lane u mod n
 * </pre>
 */
final class Window {
    private static final long RING_BYTES = 16 << 20;

    /** With fewer lanes, filling the ring costs more than it saves. */
    private static final int FEWEST_LANES = 3;

    private static final int POLLING_LEVEL = 5;
    private static final long[] NO_RING = {};

    private final Shape shape;
    private final Pipeline pipeline;
    private final int level;
    private final int maxTake;
    private final long[] starts;
    private final long[] prefixStarts;
    private final long[] rowStarts;
    private final int smallestLimit;
    private final int lanes;
    private final long[] ring;

    /** The first slice that is not in the ring, and how many words of each lane are valid. */
    private int absorbed;

    private int validWords;

    Window(Shape shape, int level, int maxTake, boolean useRing, Pipeline pipeline) {
        this.shape = shape;
        this.level = level;
        this.maxTake = maxTake;
        this.pipeline = pipeline;
        starts = shape.starts(level);
        prefixStarts = shape.starts(level - 1);
        rowStarts = shape.starts(2);
        smallestLimit = shape.limit(1);
        lanes = useRing ? lanes(shape, level, maxTake) : 1;
        ring = useRing ? new long[(int) (ringBytes(shape, level, maxTake) / Long.BYTES)] : NO_RING;
    }

    /** A ring that outgrows the caches is no faster than none. */
    static boolean ringPays(Shape shape, int level, int maxTake) {
        return lanes(shape, level, maxTake) >= FEWEST_LANES && ringBytes(shape, level, maxTake) <= RING_BYTES;
    }

    static long ringBytes(Shape shape, int level, int maxTake) {
        return (Bits.words(shape.blockSize(level - 1)) + 2L) * lanes(shape, level, maxTake) * Long.BYTES;
    }

    private static int lanes(Shape shape, int level, int maxTake) {
        return Math.min(maxTake, shape.limit(level));
    }

    void reset() {
        absorbed = 0;
        validWords = 0;
    }

    /** Ors the window of slice v into the first {@code length} bits of the target, and maybe further. */
    void orInto(long[] target, long[] plane, int v, long length) {
        int lowest = Math.max(0, v - maxTake);
        if (ring.length == 0) {
            for (int w = lowest; w < v; w++) {
                Bits.orFrom(target, plane, starts[w], Math.min(length, prefixStarts[w + 1]));
                if (w > lowest && prefixStarts[w] < length) {
                    sortIn(target, plane, starts[w], w, lowest);
                }
            }
            return;
        }
        for (int w = Math.max(absorbed, lowest); w < v; w++) {
            absorb(plane, w, Math.max(lowest, w + 1 - maxTake));
        }
        absorbed = v;
        int words = Math.min(validWords, Bits.words(length));
        for (int lane = 0, used = Math.min(v, lanes); lane < used; lane += FEWEST_LANES) {
            orThreeLanes(target, Math.min(lane, lanes - FEWEST_LANES), words);
        }
    }

    /** A loop over the lanes of each word would be too short to pay for its start. */
    private void orThreeLanes(long[] target, int firstLane, int words) {
        for (int i = 0, at = firstLane; i < words; i++, at += lanes) {
            target[i] |= ring[at + 2] | ring[at] | ring[at + 1];
        }
    }

    private void absorb(long[] plane, int w, int lowest) {
        long length = prefixStarts[w + 1];
        int words = Bits.words(length);
        Arrays.fill(ring, validWords * lanes, words * lanes, 0);
        validWords = words;
        int at = w % lanes;
        int first = (int) (starts[w] >>> 6);
        int shift = (int) starts[w] & 63;
        long kept = -1L >>> shift;
        long low = Long.rotateRight(plane[first], shift);
        for (int i = 1; i <= words; i++, at += lanes) {
            long next = Long.rotateRight(plane[first + i], shift);
            ring[at] = (low & kept) | (next & ~kept);
            low = next;
        }
        ring[at - lanes] &= Bits.mask(length);
        if (w > lowest) {
            sortIn(ring, plane, starts[w], w, lowest);
        }
    }

    /** For the prefixes that end in w, ors in slice w (at {@code source}) with each u in [lowest, w - 1] sorted in. */
    void sortIn(long[] target, long[] plane, long source, int w, int lowest) {
        if (w <= shape.limit(level - 1)) {
            insert(target, prefixStarts[w], plane, source, level - 2, w, lowest, lowest % lanes);
        }
    }

    /** The target is a block of {@code heaps} heaps, the source a block of one more; both end at the ceiling. */
    private void insert(
            long[] to, long target, long[] from, long source, int heaps, int ceiling, int lowest, int firstLane) {
        long[] outer = shape.starts(heaps + 1);
        // Low planes are mostly empty, and in full ones this looks at one word.
        if (!Bits.any(from, source + outer[lowest], outer[ceiling + 1] - outer[lowest])) {
            return;
        }
        if (heaps == 1) {
            insertInRows(to, target, from, source, ceiling, lowest, firstLane);
            return;
        }
        long[] inner = shape.starts(heaps);
        if (heaps >= POLLING_LEVEL) {
            pipeline.checkStop();
        }
        for (int u = lowest, lane = firstLane; u < ceiling; u++, lane = lane + 1 == lanes ? 0 : lane + 1) {
            Bits.or(to, lanes, lane, target, from, source + outer[u], inner[u + 1]);
        }
        for (int w = lowest + 1, top = Math.min(ceiling, shape.limit(heaps)); w <= top; w++) {
            insert(to, target + inner[w], from, source + outer[w], heaps - 1, w, lowest, firstLane);
        }
    }

    /** The last step of {@link #insert}: the target is one row, and the source a row for each larger heap. */
    private void insertInRows(
            long[] to, long target, long[] from, long source, int ceiling, int lowest, int firstLane) {
        if (ceiling < Long.SIZE || smallestLimit < Long.SIZE) {
            insertInShortRows(to, target, from, source, ceiling, lowest, firstLane);
            return;
        }
        for (int u = lowest, lane = firstLane; u < ceiling; u++, lane = lane + 1 == lanes ? 0 : lane + 1) {
            Bits.or(to, lanes, lane, target, from, source + rowStarts[u], Math.min(u, smallestLimit) + 1);
        }
        // Here u is the smallest heap. Only the largest u that is set matters: it stays in the window longest.
        for (int w = lowest + 1, top = Math.min(ceiling, smallestLimit); w <= top; w++) {
            int last = (int) Bits.lastSet(from, source + rowStarts[w] + lowest, w - lowest);
            int lane = lanes == 1 ? 0 : firstLane + Math.max(0, last);
            int at = (int) ((target + w) >>> 6) * lanes + (lane >= lanes ? lane - lanes : lane);
            to[at] |= (long) (~last >>> 31) << (target + w);
        }
    }

    /** The same for rows that fit a word, which is where the sweep spends most of its time: one pass, no inner loop. */
    private void insertInShortRows(
            long[] to, long target, long[] from, long source, int ceiling, int lowest, int firstLane) {
        int base = (int) (target >>> 6) * lanes;
        long at = source + rowStarts[lowest];
        int lane = firstLane;
        for (int w = lowest; w <= ceiling; w++) {
            int last = Math.min(w, smallestLimit);
            long row = Bits.read(from, at) & -1L >>> ~last;
            at += last + 1;
            if (w < ceiling) {
                to[base + lane] |= row << target;
                to[base + lane + lanes] |= row >>> 1 >>> ~target;
                lane = lane + 1 == lanes ? 0 : lane + 1;
            }
            if (w <= smallestLimit) {
                long window = (row & ~(1L << w)) >>> lowest;
                int latest = lanes == 1 ? 0 : firstLane + 63 - Long.numberOfLeadingZeros(window | 1);
                to[(int) ((target + w) >>> 6) * lanes + (latest >= lanes ? latest - lanes : latest)] |=
                        -window >>> 63 << (target + w);
            }
        }
    }
}
