package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Device.offers;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.api.Shelf;
import org.nimscope.match.Match;
import org.nimscope.notation.GameLink;

/** Which games a device keeps, and what it offers. */
class KeptGamesTest {
    private static final String FOR_TWO = "v=1&heaps=9,9&players=two-players&seed=5";

    private final Asker asker = new Asker();
    private final Device device = new Device(asker);

    private static JsonObject open(Device device, Object link) {
        return device.ask("game", "link", link, "greet", true);
    }

    private JsonObject step(Device on, JsonObject game, String verb, Object... more) {
        JsonObject next = asker.ask(
                "game/" + verb,
                Stream.concat(Stream.of("link", game.get("link")), Stream.of(more))
                        .toArray());
        JsonObject kept = on.ask(
                "game", "link", next.get("link"), "from", game.get("link"), "greet", true, "sent", verb.equals("send"));
        kept.put("code", next.get("code"));
        return kept;
    }

    private JsonObject take(Device on, JsonObject game, int fromA, int fromB) {
        return step(on, game, "move", "take", List.of(fromA, fromB));
    }

    @Test
    void aGameKeepsItsIdThroughMovesUndoAndResigningAndARematchGetsAnother() {
        JsonObject game = open(device, FOR_TWO);
        assertThat(device.stored).isEmpty();
        game = take(device, game, 1, 0);
        List<Object> names = device.listed("name");
        game = step(device, take(device, step(device, game, "undo"), 0, 2), "resign");
        assertThat(device.listed("name")).isEqualTo(names);
        assertThat(device.listed("link")).containsExactly(game.get("link"));
        take(device, step(device, game, "rematch"), 1, 0);
        assertThat(device.listed("stage")).containsExactly("unfinished", "done");
    }

    @Test
    void anEarlierAddressSaysSoAndAMoveFromItIsAGameOfItsOwn() {
        JsonObject early = take(device, open(device, FOR_TWO), 1, 0);
        JsonObject late = take(device, early, 2, 0);
        JsonObject reopened = open(device, early.get("link"));
        assertThat(reopened).containsEntry("standing", "earlier").containsEntry("link", early.get("link"));
        assertThat(Asker.each(reopened.getObject("greeting"), "offers", "link")).containsExactly(late.get("link"));
        JsonObject other = take(device, reopened, 0, 3);
        assertThat(device.listed("link")).containsExactly(other.get("link"), late.get("link"));
    }

    @Test
    void aTabThatWasLeftOpenDoesNotRedoWhatAnotherUndid() {
        JsonObject left = take(device, take(device, open(device, FOR_TWO), 1, 0), 1, 0);
        JsonObject undone = step(device, left, "undo");
        open(device, left.get("link"));
        assertThat(device.listed("link")).containsExactly(undone.get("link"));
    }

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3})
    void noMoveIsLostWhicheverOldAddressesAreOpenedAndPlayedOn(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        List<Object> seen = new ArrayList<>(List.of("v=1&heaps=99,99&players=two-players"));
        for (int turn = 0; turn < 60; turn++) {
            JsonObject game = open(device, seen.get(random.nextInt(seen.size())));
            int fromA = random.nextInt(2);
            seen.add(take(device, game, fromA, 1 - fromA).get("link"));
        }
        List<Match> kept = device.listed("link").stream()
                .map(link -> GameLink.read((String) link))
                .toList();
        assertThat(kept).doesNotHaveDuplicates();
        assertThat(seen)
                .map(link -> GameLink.read((String) link))
                .allMatch(played -> kept.stream().anyMatch(game -> game.carriesOn(played)));
    }

    @Test
    void aGameByLinkKeepsItsSidesAndItsLatestMoveAndWhoeverEndsItIsToldToSend() {
        Device friend = new Device(asker);
        JsonObject first = step(device, take(device, open(device, FOR_TWO), 9, 0), "send");
        take(device, open(device, "v=1&heaps=4,4"), 1, 0);
        assertThat(open(device, first.get("code"))).containsEntry("here", "player-1");

        JsonObject second = step(friend, take(friend, open(friend, first.get("code")), 0, 1), "send");
        JsonObject answered = open(device, second.get("code"));
        assertThat(answered).containsEntry("standing", "news").containsEntry("greeting", null);
        assertThat(open(device, first.get("code")))
                .containsEntry("standing", "outdated")
                .containsEntry("link", answered.get("link"));
        assertThat(step(device, first, "send"))
                .as("from a tab that was left open")
                .containsEntry("standing", "outdated");

        JsonObject won = take(device, answered, 0, 8);
        assertThat(won.getString("status"))
                .endsWith("Player 1 wins! Send the link once more, so that your friend sees the end.");
        assertThat(device.listed("stage")).containsExactly("unsent", "unfinished");
        assertThat(open(friend, step(device, won, "send").get("code"))).containsEntry("awaitsSending", false);
        assertThat(device.listed("stage")).containsExactly("done", "unfinished");
        assertThat(friend.listed("stage")).containsExactly("done");
    }

    @Test
    void onlyTheOldestFinishedGamesMakeRoom() {
        for (int seed = 0; seed < Shelf.MOST_DONE + 5; seed++) {
            open(device, "v=1&heaps=3&moves=A1,A1&seed=" + seed);
            open(device, "v=1&heaps=2&moves=A2&seed=" + seed);
        }
        assertThat(device.listed("stage")).filteredOn("unfinished"::equals).hasSize(Shelf.MOST_DONE + 5);
        assertThat(device.listed("link"))
                .map(link -> GameLink.read((String) link))
                .filteredOn(Match::isOver)
                .hasSize(Shelf.MOST_DONE)
                .allMatch(match -> match.seed() >= 5);
    }

    @Test
    void aNewcomerIsGreetedUntilTheGameEndsAndOnlyAWinThatWasPlayedCounts() {
        assertThat(open(device, "v=1&heaps=2,0&level=easy&seed=1&moves=A2")).containsEntry("winsText", null);
        assertThat(offers(open(device, "v=1&heaps=2,0&level=hard"))).isEmpty();
        JsonObject game = open(device, "v=1&heaps=2,0&level=easy");
        assertThat(offers(game)).containsExactly("Start learning");
        assertThat(take(device, game, 2, 0))
                .containsEntry("greeting", null)
                .containsEntry("winsText", "Your wins: 1 against Easy.");
        assertThat(offers(open(device, game.get("link")))).isEmpty();
    }

    @Test
    void aFinishedGameIsNamedForTheLevelThatItsWinCountsAgainst() {
        open(device, "v=4&heaps=2,2&level=perfect&levels=2.easy&moves=A2,B1,B1");
        assertThat(device.listed("title")).containsExactly("Against Easy");
    }

    @Test
    void theNextPupilsSameOpeningLeavesTheLastOnesGameToBeClaimed() {
        Object left = take(device, open(device, FOR_TWO), 1, 0).get("link");
        device.ask("next-pupil");
        Object next =
                take(device, take(device, open(device, FOR_TWO), 1, 0), 1, 0).get("link");
        assertThat(device.listed("aside")).containsExactly(false, true);
        device.ask("game", "link", left, "claim", true);
        assertThat(device.listed("link")).containsExactly(left, next);
        assertThat(device.listed("aside")).containsOnly(false);
    }

    @Test
    void aKioskKeepsAndOffersNoGame() {
        device.ask("game", "link", "v=1&heaps=5&moves=A1,A1", "kiosk", true);
        assertThat(device.stored).isEmpty();
        assertThat(offers(device.ask("game", "link", "v=1&heaps=7", "kiosk", true, "greet", true)))
                .isEmpty();
    }

    @Test
    void whatCannotBeReadIsLeftAlone() {
        Map<String, Object> odd = Map.of(
                "game.1.7",
                Map.of("link", "v=99&heaps=1&seed=0", "changed", 7, "stage", "unfinished"),
                "game.1.x",
                3,
                "game.9.1",
                "from a later version",
                "attempt.1.NIM",
                80417,
                "play.game",
                "v=1&heaps=5&moves=A9");
        device.stored.putAll(odd);
        open(device, "v=1&heaps=5&moves=A1,A1");
        assertThat(device.listed("title")).containsExactly("Against Perfect");
        assertThat(device.stored).containsAllEntriesOf(odd);
    }
}
