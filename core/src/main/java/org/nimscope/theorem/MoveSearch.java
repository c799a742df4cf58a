package org.nimscope.theorem;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.nimscope.rules.Move;

/** A search for some of a board's winning moves, which has not been run yet. */
@FunctionalInterface
public interface MoveSearch {
    /**
     * Offers the moves one by one, until one is declined or {@code stop} is true.
     *
     * @return whether every move was offered
     */
    boolean offer(BooleanSupplier stop, Predicate<Move> wantsMore);

    /** Returns the search for those of these moves that pass a test. */
    default MoveSearch filter(Predicate<Move> wanted) {
        return (stop, wantsMore) -> offer(stop, move -> !wanted.test(move) || wantsMore.test(move));
    }

    /** Returns how many moves those that are offered stand for, or null if the search was stopped. */
    default @Nullable BigInteger count(BooleanSupplier stop, Function<Move, BigInteger> standsFor) {
        BigInteger[] count = {BigInteger.ZERO};
        boolean complete = offer(stop, move -> {
            count[0] = count[0].add(standsFor.apply(move));
            return !stop.getAsBoolean();
        });
        return complete ? count[0] : null;
    }

    /** Returns the first move, or null if there is none or the search was stopped before it. */
    default @Nullable Move first(BooleanSupplier stop) {
        List<Move> found = new ArrayList<>();
        offer(stop, move -> {
            found.add(move);
            return false;
        });
        return found.isEmpty() ? null : found.get(0);
    }
}
