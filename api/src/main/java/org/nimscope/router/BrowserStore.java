package org.nimscope.router;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.nimscope.api.KeptDrills;
import org.nimscope.api.KeptGames;
import org.nimscope.api.Shelf;
import org.nimscope.api.Shelf.Item;
import org.nimscope.api.Shelf.Kind;
import org.nimscope.api.Shelf.Stage;
import org.nimscope.course.Progress;
import org.nimscope.json.Fields;
import org.nimscope.json.Json;
import org.nimscope.json.JsonObject;
import org.nimscope.match.Wins;
import org.nimscope.notation.CourseState;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.WinsState;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.Labels;

/**
 * What a browser stores for a player, name by name, and the changes that a request makes to it. Each item has a name of its
 * own, so a tab writes only what it has changed. A name or a value that cannot be read is left alone.
 */
final class BrowserStore {
    private static final String WINS = "play.wins";
    private static final String COURSE = "course.state";

    /** Version 1.1 had one game, the latest attempt at each piece of work, and a note of which of those was the last. */
    private static final String OLD_GAME = "play.game";

    private static final String OLD_ATTEMPT = "attempt.1.";
    private static final String OLD_LAST_DRILL = "play.lastDrill";

    private final Fields kept;
    private final Set<Item> before = new HashSet<>();
    private final Shelf shelf;
    private final List<JsonObject> written = new ArrayList<>();
    private final List<String> removed = new ArrayList<>();
    private final List<String> carriedOver = new ArrayList<>();

    BrowserStore(Fields request) {
        kept = request.object("kept");
        kept.names()
                .forEach(name -> read(name, this::item).flatMap(item -> item).ifPresent(before::add));
        long now = request.whole("now");
        shelf = new Shelf(List.copyOf(before), now);
        carryOver(now);
    }

    /** The number in a name is the version of its value. */
    private static String prefixOf(Kind kind) {
        return kind == Kind.GAME ? "game.1." : "attempt.2.";
    }

    static String nameOf(Kind kind, long id) {
        return prefixOf(kind) + id;
    }

    static String nameOf(Item item) {
        return nameOf(item.kind(), item.id());
    }

    private Optional<Item> item(String name) {
        for (Kind kind : Kind.values()) {
            if (name.startsWith(prefixOf(kind))) {
                long id = Long.parseLong(name.substring(prefixOf(kind).length()));
                Fields value = kept.object(name);
                return Labels.find(Stage.values(), value.text("stage"))
                        .map(stage -> new Item(
                                kind, id, value.text("link"), value.whole("changed"), stage, value.flag("aside")));
            }
        }
        return Optional.empty();
    }

    private static JsonObject json(Item item) {
        JsonObject value = Json.object()
                .put("link", item.link())
                .put("changed", item.changed())
                .put("stage", Labels.of(item.stage()))
                .put("aside", item.aside());
        return Json.object().put("name", nameOf(item)).put("value", value);
    }

    private void carryOver(long now) {
        Optional<String> lastWork = read(OLD_LAST_DRILL, kept::text);
        lastWork.ifPresent(work -> carriedOver.add(OLD_LAST_DRILL));
        for (String name : kept.names().stream()
                .filter(each -> each.startsWith(OLD_ATTEMPT))
                .toList()) {
            boolean isLast = lastWork.equals(Optional.of(name.substring(OLD_ATTEMPT.length())));
            long changed = read(name, old -> isLast ? now : kept.object(old).whole("since"))
                    .orElse(now);
            read(name, old -> DrillLink.read(kept.object(old).text("link"))).ifPresent(sheet -> {
                new KeptDrills(shelf).carryOver(sheet, changed);
                carriedOver.add(name);
            });
        }
        read(OLD_GAME, name -> GameLink.read(kept.text(name))).ifPresent(match -> {
            new KeptGames(shelf).open(match);
            carriedOver.add(OLD_GAME);
        });
    }

    private <T> Optional<T> read(String name, Function<String, T> read) {
        try {
            return kept.has(name) ? Optional.of(read.apply(name)) : Optional.empty();
        } catch (BadInputException | NumberFormatException unreadable) {
            return Optional.empty();
        }
    }

    Shelf shelf() {
        return shelf;
    }

    Wins wins() {
        return read(WINS, name -> WinsState.read(kept.text(name))).orElse(Wins.NONE);
    }

    void keep(Wins wins) {
        if (!wins.equals(wins())) {
            written.add(Json.object().put("name", WINS).put("value", WinsState.write(wins)));
        }
    }

    Optional<Progress> course() {
        return read(COURSE, name -> CourseState.read(kept.text(name)));
    }

    void clearWinsAndCourse() {
        removed.addAll(List.of(WINS, COURSE));
    }

    /** Returns what the page is to write and remove; and the old names, to remove once all has been safely written. */
    JsonObject changes() {
        List<JsonObject> write = new ArrayList<>(written);
        shelf.items().stream().filter(item -> !before.contains(item)).forEach(item -> write.add(json(item)));
        Set<String> left = shelf.items().stream().map(BrowserStore::nameOf).collect(Collectors.toSet());
        List<String> remove = new ArrayList<>(removed);
        before.stream()
                .map(BrowserStore::nameOf)
                .filter(name -> !left.contains(name))
                .sorted()
                .forEach(remove::add);
        return Json.object()
                .putEach("write", write, each -> each)
                .putTexts("remove", remove)
                .putTexts("carriedOver", carriedOver.stream().sorted().toList());
    }
}
