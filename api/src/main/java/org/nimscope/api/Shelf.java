package org.nimscope.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.nimscope.rules.BadInputException;

/**
 * The games and the attempts that one device keeps, each under an id. A page hands them over with a question, and stores
 * what the answer has changed. {@link KeptGames} and {@link KeptDrills} decide which item a new state belongs to.
 */
public final class Shelf {
    /** Of games, and again of attempts. Whatever is not done is kept besides, however much of it there is. */
    public static final int MOST_DONE = 50;

    private static final Comparator<Item> LATEST_FIRST =
            Comparator.comparingLong(Item::changed).thenComparingLong(Item::id).reversed();

    public enum Kind {
        GAME,
        ATTEMPT
    }

    public enum Stage {
        UNFINISHED,
        /** Finished, but the teacher's result or the friend's last link has not been made. */
        UNSENT,
        DONE
    }

    /**
     * One game or attempt.
     *
     * @param link stays text until it is needed, since reading every item at every move would be slow on a phone
     * @param changed in milliseconds since 1970
     * @param aside whether it is from before "Next pupil" was last chosen, and so is not offered as the present pupil's
     */
    public record Item(Kind kind, long id, String link, long changed, Stage stage, boolean aside) {
        /** What cannot be read, such as a newer nimscope's link, is passed over and left where it is. */
        <T> Optional<Opened<T>> open(Function<String, T> read) {
            try {
                return Optional.of(new Opened<>(this, read.apply(link)));
            } catch (BadInputException unreadable) {
                return Optional.empty();
            }
        }
    }

    /** An item, with what its link holds. */
    public record Opened<T>(Item item, T state) {}

    private final List<Item> items;
    private final long now;

    public Shelf(List<Item> items, long now) {
        this.items = new ArrayList<>(items);
        this.now = now;
    }

    /** Returns every item, the one that changed last first. */
    public List<Item> items() {
        return items.stream().sorted(LATEST_FIRST).toList();
    }

    List<Item> items(Kind kind) {
        return items().stream().filter(item -> item.kind() == kind).toList();
    }

    /** Returns a time that is later than any item's, even if the device's clock has been put back. */
    long now() {
        return Math.max(now, items.stream().mapToLong(Item::changed).max().orElse(0) + 1);
    }

    Optional<Item> find(Kind kind, long id) {
        return items.stream()
                .filter(item -> item.kind() == kind && item.id() == id)
                .findFirst();
    }

    /** Keeps an item in place of any with its id. Only what is done, and oldest, makes room for it. */
    void put(Item item) {
        find(item.kind(), item.id()).ifPresent(items::remove);
        items.add(item);
        items.removeAll(items(item.kind()).stream()
                .filter(each -> each.stage() == Stage.DONE)
                .skip(MOST_DONE)
                .toList());
    }

    void claim(Item item) {
        put(new Item(item.kind(), item.id(), item.link(), now(), item.stage(), false));
    }

    void removeIf(Predicate<Item> unwanted) {
        items.removeIf(unwanted);
    }

    /** Puts everything aside for the next pupil. It can all still be claimed. */
    public void putAside() {
        items.replaceAll(item -> new Item(item.kind(), item.id(), item.link(), item.changed(), item.stage(), true));
    }
}
