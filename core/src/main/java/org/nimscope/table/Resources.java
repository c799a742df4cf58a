package org.nimscope.table;

/**
 * What a growing table may use.
 *
 * @param workers how many threads fill it
 */
public record Resources(Threads threads, int workers, Memory memory, Spill spill, Keep keep) {
    /** Which of its finished stages a table holds on to. The sieve and tables of values always hold all. */
    public enum Keep {
        ALL,
        /** The newest, and all that its boards can move to: enough to check it, or to go on from a file. */
        IN_REACH,
        /** The newest. Each part of an earlier one goes as soon as it has been read for the last time. */
        NEWEST,
        /** None: its lost boards are only counted. */
        NONE;

        public boolean dropsEarly() {
            return this == NEWEST || this == NONE;
        }
    }
}
