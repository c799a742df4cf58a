package org.nimscope.cli;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Rules;
import picocli.CommandLine;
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

    @Option(names = "--misere", description = "Whoever makes the last move loses.")
    boolean misere;

    /** Other options may be given again to overrule an alias, but a second rule would change every answer in silence. */
    static void refuseContradictions(CommandLine.ParseResult parsed) {
        for (String flag : List.of("--max-take", "--max-heaps", "--misere")) {
            if (parsed.hasMatchedOption(flag)
                    && Set.copyOf(parsed.matchedOption(flag).typedValues()).size() > 1) {
                throw new BadInputException(flag + " is given twice, with different values; give it once");
            }
        }
    }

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
