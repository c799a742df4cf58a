package org.nimscope.process;

/** A limit that a program went past, and was ended for. */
public enum Excess {
    TIME,
    MEMORY,
    OUTPUT;

    /** Enough for a Java program or a C++ compiler, and little enough for a laptop to run one on each core. */
    public static final int MOST_MEGABYTES = 512;

    /** Room for a great deal of debugging output. A loop that prints reaches it within a second. */
    public static final int MOST_PRINTED_MEGABYTES = 8;
}
