package org.nimscope.cli;

import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Rules;
import picocli.CommandLine.Option;

/** The rule flags. */
final class RuleOptions {
    @Option(
            names = "--max-take",
            paramLabel = "N",
            description = "Take at most N pieces from a heap (default: no cap).")
    @Nullable
    Long maxTake;

    @Option(names = "--max-heaps", paramLabel = "M", description = "Take from up to M heaps in a move (default: 1).")
    @Nullable
    Integer maxHeaps;

    @Option(names = "--misere", description = "Whoever takes the last piece loses.")
    boolean misere;

    Rules rules() {
        return over(Rules.PLAIN);
    }

    Rules over(Rules base) {
        return new Rules(
                maxTake == null ? base.maxTake() : maxTake,
                maxHeaps == null ? base.maxHeaps() : maxHeaps,
                misere || base.misere());
    }

    boolean given() {
        return maxTake != null || maxHeaps != null || misere;
    }
}
