package org.nimscope.solver;

/**
 * How boards repeat as their largest heap grows and the others stay small: from {@code start} pieces on, adding {@code
 * length} more changes nothing.
 *
 * @param start the size of the largest heap from which the pattern holds
 * @param length the number of pieces after which it repeats
 */
public record Period(long start, long length) {}
