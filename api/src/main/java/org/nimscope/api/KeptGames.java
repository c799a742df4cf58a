package org.nimscope.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.nimscope.api.Shelf.Item;
import org.nimscope.api.Shelf.Kind;
import org.nimscope.api.Shelf.Opened;
import org.nimscope.api.Shelf.Stage;
import org.nimscope.match.Match;
import org.nimscope.match.Turn;
import org.nimscope.notation.GameLink;

/**
 * The games on a {@link Shelf}. One rule keeps them safe: a kept game is replaced only by a step that was taken from where
 * it stands, or by a game that has all its moves. Anything else gets an id of its own. So links need no id, and no old
 * link, bookmark or second tab can cost a move.
 */
public record KeptGames(Shelf shelf) {
    /** How a link stands to what this device had. */
    public enum Standing {
        /** It brought moves that the device had not seen. */
        NEWS,
        KNOWN,
        /** It is from earlier in a kept game, and is shown all the same. */
        EARLIER,
        /** It is from earlier in a game with a friend. Sent moves cannot be taken back, so the kept game is shown. */
        OUTDATED
    }

    /** The game to show, and the item that holds it or has gone on from it, if it is worth one. */
    public record Shown(Match match, Standing standing, Optional<Item> item) {}

    /** Takes in a game from a link, an address or a file. */
    public Shown open(Match linked) {
        List<Opened<Match>> alike = dealtAlike(linked);
        Optional<Opened<Match>> same = first(alike, kept -> standsAt(kept, linked));
        Optional<Opened<Match>> ahead = first(alike, kept -> kept.carriesOn(linked));
        Optional<Opened<Match>> behind = first(alike, linked::carriesOn);
        Match match = same.or(() -> ahead)
                .or(() -> behind)
                .or(() -> alike.stream().findFirst())
                .map(closest -> Games.onThisDevice(linked, closest.state()))
                .orElse(linked);
        if (same.isPresent()) {
            return new Shown(match, Standing.KNOWN, same.map(Opened::item));
        }
        if (ahead.isPresent() && isWorthKeeping(match)) {
            Match kept = ahead.get().state();
            return kept.settings().here().isPresent()
                    ? new Shown(kept, Standing.OUTDATED, ahead.map(Opened::item))
                    : new Shown(match, Standing.EARLIER, ahead.map(Opened::item));
        }
        // Merely looking at moves that were taken back, as in a tab that was left open, must not play them again.
        if (behind.isPresent() && hasUndone(behind.get().state(), match)) {
            return new Shown(match, Standing.KNOWN, behind.map(Opened::item));
        }
        return new Shown(match, Standing.NEWS, keep(match, behind.filter(kept -> isWorthKeeping(match)), false));
    }

    /**
     * Takes in what a player or the computer has made of a game: a move, an undo, a change of level, or a rematch.
     *
     * @param sent whether the link for a friend has just been made
     */
    public Shown step(Match from, Match to, boolean sent) {
        // The next pupil may open as the last one did, and must not take that game over.
        List<Opened<Match>> alike =
                dealtAlike(to).stream().filter(kept -> !kept.item().aside()).toList();
        Optional<Opened<Match>> replaced = first(alike, kept -> standsAt(kept, from));
        boolean onlySettingsChanged = standsAt(from, to);
        if (!to.hasSameDeal(from) || (replaced.isEmpty() && onlySettingsChanged && isOutdated(to, alike))) {
            return open(to);
        }
        return new Shown(to, Standing.KNOWN, keep(to, replaced.or(() -> first(alike, to::carriesOn)), sent));
    }

    /** Makes a game that was put aside the present pupil's. */
    public void claim(String link) {
        shelf.items(Kind.GAME).stream()
                .filter(item -> item.link().equals(link))
                .findFirst()
                .filter(Item::aside)
                .ifPresent(shelf::claim);
    }

    /** Returns the present pupil's latest unfinished game, apart from one that is on show. */
    public Optional<Match> toGoOnWith(Optional<Item> shown) {
        return shelf.items(Kind.GAME).stream()
                .filter(item -> item.stage() == Stage.UNFINISHED && !item.aside() && !shown.equals(Optional.of(item)))
                .flatMap(item -> item.open(GameLink::read).stream())
                .map(Opened::state)
                .filter(match -> match.game().length() > 0)
                .findFirst();
    }

    private Optional<Item> keep(Match match, Optional<Opened<Match>> replaced, boolean sent) {
        if (replaced.isEmpty() && !isWorthKeeping(match)) {
            return Optional.empty();
        }
        String link = GameLink.write(match);
        // A game's id is the time at which it was first kept.
        long id = replaced.map(kept -> kept.item().id()).orElse(shelf.now());
        Stage ended = match.awaitsSending() && !sent ? Stage.UNSENT : Stage.DONE;
        Item item = new Item(Kind.GAME, id, link, shelf.now(), match.isOver() ? ended : Stage.UNFINISHED, false);
        // Two tabs that made the same moves have one game again.
        shelf.removeIf(other -> other.link().equals(link) && !other.aside());
        shelf.put(item);
        return Optional.of(item);
    }

    /** A board that has only been dealt is not, unless the device has to remember which side it plays. */
    private static boolean isWorthKeeping(Match match) {
        return match.canUndo() || match.canRedo() || match.settings().here().isPresent();
    }

    private List<Opened<Match>> dealtAlike(Match match) {
        return shelf.items(Kind.GAME).stream()
                .filter(item -> GameLink.mayHaveSeed(item.link(), match.seed()))
                .flatMap(item -> item.open(GameLink::read).stream())
                .filter(kept -> kept.state().hasSameDeal(match))
                .toList();
    }

    private static Optional<Opened<Match>> first(List<Opened<Match>> games, Predicate<Match> wanted) {
        return games.stream().filter(kept -> wanted.test(kept.state())).findFirst();
    }

    private static boolean standsAt(Match one, Match other) {
        return one.carriesOn(other) && other.carriesOn(one);
    }

    private static boolean isOutdated(Match match, List<Opened<Match>> alike) {
        return first(alike, kept -> kept.carriesOn(match)).isPresent();
    }

    private static boolean hasUndone(Match kept, Match match) {
        List<Turn> played = match.played();
        return !match.resigned()
                && played.size() <= kept.turns().size()
                && kept.turns().subList(0, played.size()).equals(played);
    }
}
