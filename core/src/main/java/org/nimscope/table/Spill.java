package org.nimscope.table;

/** Room on disk for the pages of a table that outgrows its memory. By itself it has none. Safe for many threads. */
public interface Spill {
    /** No room at all. */
    Spill NONE = new Spill() {};

    /** The most words in one page. */
    int PAGE_WORDS = 1 << 10;

    /**
     * Writes a page and returns the ticket for it.
     *
     * @throws Setback if there is no room
     */
    default long write(long[] words) {
        throw new Setback(Cause.MEMORY);
    }

    /**
     * Fills the first {@link #PAGE_WORDS} of an array, with zeros past what was written.
     *
     * @throws Setback if the page cannot be read, or is not what was written
     */
    default void read(long ticket, long[] words) {
        throw new IllegalStateException("nothing was written");
    }

    /** Lets a page's room be used again. */
    default void free(long ticket) {}

    /** Gives the disk back. No page may be read afterwards. */
    default void close() {}
}
