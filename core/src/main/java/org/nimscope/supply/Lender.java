package org.nimscope.supply;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.nimscope.table.Account;
import org.nimscope.table.Memory;

/**
 * Keeps what has been worked out for games other than Nim, and lends each thing to one question at a time. A question
 * that finds a thing lent out makes its own, so none ever waits. What is idle gives way when memory is short.
 */
public final class Lender {
    private static final int MOST_KEPT = 32;

    /** The one used longest ago comes first. */
    private final Map<Object, Loan<?>> idle = new LinkedHashMap<>();

    /** A thing with the memory that it holds. Closing gives it back to the lender. */
    public final class Loan<T> implements AutoCloseable {
        private final Object key;
        private final Account account;
        private final T thing;

        private Loan(Object key, Account account, T thing) {
            this.key = key;
            this.account = account;
            this.thing = thing;
        }

        public T thing() {
            return thing;
        }

        @Override
        public void close() {
            Loan<?> dropped = keep(this);
            if (dropped != null) {
                dropped.account.giveBackAll();
            }
        }
    }

    /** Equal keys must be for things of one type. */
    @SuppressWarnings("unchecked")
    <T> Loan<T> borrow(Object key, Memory memory, Function<Memory, T> make) {
        Loan<?> kept;
        synchronized (this) {
            kept = idle.remove(key);
        }
        if (kept != null) {
            return (Loan<T>) kept;
        }
        Account account = new Account(memory);
        return new Loan<>(key, account, make.apply(account));
    }

    /** Returns what must go to make room: the smaller of two with one key, or else the oldest. */
    private synchronized @Nullable Loan<?> keep(Loan<?> loan) {
        Loan<?> twin = idle.get(loan.key);
        if (twin != null && twin.account.held() > loan.account.held()) {
            return loan;
        }
        idle.put(loan.key, loan);
        return twin != null || idle.size() <= MOST_KEPT ? twin : takeOldest();
    }

    private synchronized @Nullable Loan<?> takeOldest() {
        return idle.isEmpty() ? null : idle.remove(idle.keySet().iterator().next());
    }

    /** Drops the thing that has been idle longest, and returns whether there was one. */
    boolean dropOldest() {
        Loan<?> oldest = takeOldest();
        if (oldest != null) {
            oldest.account.giveBackAll();
        }
        return oldest != null;
    }
}
