package org.nimscope.router;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.nimscope.markbook.ClassList;
import org.nimscope.markbook.Markbook;
import org.nimscope.markbook.Register;
import org.nimscope.markbook.WorkDate;
import org.nimscope.notation.RegisterEntry;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.HandedIn;

/** A register that came as a list of codes, and which still knows the index of each. */
final class OpenedRegister {
    private final Register register;
    private final List<Optional<RegisterEntry>> entries;

    /**
     * @param entries absent where a code could not be read
     * @param added when each was added, which for work is its date until the teacher gives another
     */
    OpenedRegister(Register empty, List<Optional<RegisterEntry>> entries, long[] added) {
        register = empty;
        this.entries = entries;
        for (int index = 0; index < entries.size(); index++) {
            RegisterEntry entry = entries.get(index).orElse(null);
            if (entry instanceof RegisterEntry.OfResult handed) {
                // The place where a result was found is its index.
                register.add(new HandedIn(String.valueOf(index), handed.result()));
            } else if (entry instanceof RegisterEntry.OfNote noted) {
                register.add(noted.note());
            } else if (entry instanceof RegisterEntry.OfWork work) {
                register.add(work.set());
                if (index < added.length) {
                    register.add(new WorkDate(0, work.set(), added[index]));
                }
            }
        }
    }

    Register register() {
        return register;
    }

    List<Integer> where(Predicate<RegisterEntry> fits) {
        return IntStream.range(0, entries.size())
                .filter(index -> entries.get(index).filter(fits).isPresent())
                .boxed()
                .toList();
    }

    <K> Map<K, List<Integer>> by(Function<RegisterEntry, Optional<K>> key) {
        Map<K, List<Integer>> indexes = new HashMap<>();
        for (int index = 0; index < entries.size(); index++) {
            Optional<K> its = entries.get(index).flatMap(key);
            if (its.isPresent()) {
                indexes.computeIfAbsent(its.get(), absent -> new ArrayList<>()).add(index);
            }
        }
        return indexes;
    }

    /** Returns the codes that add nothing to a saved markbook. For everyone's, that is all that could be read. */
    List<Integer> heldBy(Markbook book, Optional<ClassList> only) {
        return indexesOf(
                book.attempts(),
                entry -> only.isEmpty()
                        || entry.classId().equals(only.map(ClassList::id))
                        || (!entry.hasNames()
                                && entry.work().filter(book.works()::contains).isPresent()));
    }

    /** Returns the codes that some attempts were made of, and any others that fit. */
    List<Integer> indexesOf(List<Attempt> attempts, Predicate<RegisterEntry> fits) {
        Set<Integer> indexes = new TreeSet<>(where(fits));
        attempts.stream()
                .flatMap(attempt -> attempt.handedIn().stream())
                .forEach(handed -> indexes.add(Integer.valueOf(handed.where())));
        return List.copyOf(indexes);
    }
}
