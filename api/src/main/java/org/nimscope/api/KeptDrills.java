package org.nimscope.api;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.nimscope.api.Shelf.Item;
import org.nimscope.api.Shelf.Kind;
import org.nimscope.api.Shelf.Opened;
import org.nimscope.api.Shelf.Stage;
import org.nimscope.notation.DrillLink;
import org.nimscope.setwork.Sheet;

/**
 * The attempts on a {@link Shelf}, at practice sets and at set work. Each is kept under its own id, and is replaced only by
 * itself carried further. So no pupil's answers can take the place of another's.
 */
public record KeptDrills(Shelf shelf) {
    /**
     * The attempt to show.
     *
     * @param claims attempts that may or may not be this pupil's. If there are any, the sheet is blank, and they must be asked
     */
    public record Shown(Sheet sheet, List<Opened<Sheet>> claims) {}

    /**
     * Takes in a link. One with answers is its bearer's own. One without shows answers only if this tab gave them, or if they
     * are mere practice.
     *
     * @param held the ids of the attempts that this tab has worked on
     * @param newId for a new attempt
     */
    public Shown open(Sheet linked, List<Long> held, long newId) {
        boolean isAside =
                shelf.find(Kind.ATTEMPT, linked.id()).filter(Item::aside).isPresent();
        if (linked.isBegun() || (held.contains(linked.id()) && !isAside)) {
            return new Shown(keep(linked.ownedBy(newId)), List.of());
        }
        List<Opened<Sheet>> atThisWork = attempts()
                .filter(kept -> kept.state().work().equals(linked.work()))
                .toList();
        // An address that was copied to a classmate must not give two pupils one id.
        Sheet fresh = linked.withId(newId);
        List<Opened<Sheet>> claims = atThisWork.stream()
                .filter(kept -> isSetWork(linked) && kept.state().isBegun())
                .filter(kept -> !kept.item().aside() || kept.item().stage() != Stage.DONE)
                .toList();
        if (!claims.isEmpty()) {
            return new Shown(fresh, claims);
        }
        Optional<Sheet> own = atThisWork.stream()
                .filter(kept -> !kept.item().aside())
                .map(Opened::state)
                .findFirst();
        return new Shown(keep(own.orElse(fresh)), List.of());
    }

    /**
     * Returns what to open for a pupil who asks for drills: the one that this tab showed last, or else one that they left half
     * done. It has no answers in it, so that {@link #open} asks whose they are. If there is none, a new set is due.
     *
     * @param rulesChanged whether the game has other rules than when the last drill was shown
     */
    public Optional<Sheet> toReturnTo(Optional<Sheet> last, boolean rulesChanged) {
        return last.filter(address -> {
                    Sheet sheet = withId(address.id()).map(Opened::state).orElse(address);
                    return isSetWork(sheet) || (sheet.isBegun() ? !sheet.isFinished() : !rulesChanged);
                })
                .or(() -> toGoOnWith().map(KeptDrills::withoutAnswers));
    }

    /** Returns the present pupil's latest attempt that is begun, and has yet to be finished or handed in. */
    public Optional<Sheet> toGoOnWith() {
        return shelf.items(Kind.ATTEMPT).stream()
                .filter(item -> item.stage() != Stage.DONE && !item.aside())
                .flatMap(item -> item.open(DrillLink::read).stream())
                .map(Opened::state)
                .filter(Sheet::isBegun)
                .findFirst();
    }

    /** Returns what an address holds of an attempt, so that Back and a copied address give away no answers. */
    public static Sheet withoutAnswers(Sheet sheet) {
        return Sheet.blank(sheet.work(), sheet.kind()).withId(sheet.id());
    }

    /** Notes that an attempt's result has been made. */
    public void handIn(Sheet sheet) {
        if (sheet.isFinished()) {
            put(sheet, shelf.now(), Stage.DONE);
        }
    }

    /** Takes in an attempt that was stored in an older way, with the time that it had there. */
    public void carryOver(Sheet sheet, long changed) {
        Sheet placed = placed(sheet.ownedBy(changed));
        if (!withId(placed.id()).map(Opened::state).equals(Optional.of(placed))) {
            put(placed, changed, stageOf(placed));
        }
    }

    /** Removes the attempts with nothing in them, which no later pupil could tell for their own. */
    public void dropBlanks() {
        dropBlanks(attempts());
    }

    private void dropBlanks(Stream<Opened<Sheet>> among) {
        List<Item> blanks =
                among.filter(kept -> !kept.state().isBegun()).map(Opened::item).toList();
        shelf.removeIf(blanks::contains);
    }

    /** Returns the attempt at its furthest. A practice set that has only been dealt is not worth an item. */
    private Sheet keep(Sheet given) {
        Sheet sheet = placed(given);
        Optional<Opened<Sheet>> before = withId(sheet.id());
        if (before.isPresent() && before.get().state().equals(sheet)) {
            before.map(Opened::item).filter(Item::aside).ifPresent(shelf::claim);
        } else if (sheet.isBegun() || isSetWork(sheet)) {
            if (before.isEmpty()) {
                dropBlanks(attempts()
                        .filter(kept -> sheet.isBegun() && kept.state().work().equals(sheet.work())));
            }
            put(sheet, shelf.now(), stageOf(sheet));
        }
        return sheet;
    }

    /**
     * Returns the further of a sheet and the one that is kept under its id. If they have gone different ways, as on two
     * devices, it moves on to the next id, so that both are kept.
     */
    private Sheet placed(Sheet sheet) {
        if (shelf.find(Kind.ATTEMPT, sheet.id()).isEmpty()) {
            return sheet;
        }
        return withId(sheet.id())
                .map(Opened::state)
                .filter(kept -> kept.work().equals(sheet.work()) && (kept.carriesOn(sheet) || sheet.carriesOn(kept)))
                .map(kept -> Drills.latest(sheet, List.of(kept)))
                .orElseGet(() -> placed(sheet.withId(sheet.id() + 1)));
    }

    private void put(Sheet sheet, long changed, Stage stage) {
        shelf.put(new Item(Kind.ATTEMPT, sheet.id(), DrillLink.write(sheet), changed, stage, false));
    }

    private static Stage stageOf(Sheet sheet) {
        Stage finished = isSetWork(sheet) ? Stage.UNSENT : Stage.DONE;
        return sheet.isFinished() ? finished : Stage.UNFINISHED;
    }

    static boolean isSetWork(Sheet sheet) {
        return !sheet.work().title().isEmpty();
    }

    private Optional<Opened<Sheet>> withId(long id) {
        return shelf.find(Kind.ATTEMPT, id).flatMap(item -> item.open(DrillLink::read));
    }

    private Stream<Opened<Sheet>> attempts() {
        return shelf.items(Kind.ATTEMPT).stream().flatMap(item -> item.open(DrillLink::read).stream());
    }
}
