package org.nimscope.solver;

import org.nimscope.rules.Move;
import org.nimscope.table.Table;

/**
 * Unused, and kept for the promise that no public class of a release goes away. Records in an interface are public, so
 * these four stood as public classes of this package in an earlier jar. {@link org.nimscope.table.Growth} does their job.
 */
sealed interface Attempt {
    record Covered(Table table) implements Attempt {}

    record Won(Move move, boolean covered) implements Attempt {}

    record Lost() implements Attempt {}

    record Blocked(Verdict.Obstacle obstacle) implements Attempt {}
}
