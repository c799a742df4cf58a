package org.nimscope.solver;

import java.util.Optional;

/**
 * What one heap of a board is worth in normal play.
 *
 * @param value its Grundy value: the least number that none of its moves leaves
 * @param period the period of its rule's values, if the solver has proved one so far
 */
public record HeapValue(long value, Optional<Period> period) {}
