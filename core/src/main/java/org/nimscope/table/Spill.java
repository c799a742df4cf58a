package org.nimscope.table;

/** Room on disk for the pages of a table that outgrows its memory. Safe for many threads. */
public interface Spill {
    /** No room at all. */
    Spill NONE = new Spill() {
        @Override
        public long write(long[] words) {
            throw new Setback(Cause.MEMORY);
        }

        @Override
        public void read(long slot, long[] words) {
            throw new IllegalStateException("nothing was written");
        }

        @Override
        public void free(long slot) {}

        @Override
        public void close() {}
    };

    /** The most words in one page. */
    int PAGE_WORDS = 1 << 10;

    /**
     * Writes a page and returns the slot that it is in.
     *
     * @throws Setback if there is no room
     */
    long write(long[] words);

    /** Fills the first {@link #PAGE_WORDS} of an array, with zeros past what was written; or throws a {@link Setback}. */
    void read(long slot, long[] words);

    /** Lets a slot be used again. */
    void free(long slot);

    /** Gives the disk back. No slot may be read afterwards. */
    void close();
}
