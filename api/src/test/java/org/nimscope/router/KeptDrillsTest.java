package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;
import static org.nimscope.router.Device.offers;

import com.grack.nanojson.JsonObject;
import com.grack.nanojson.JsonParser;
import com.grack.nanojson.JsonParserException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.nimscope.api.Shelf;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.Links;

/** Which attempts a device keeps, whose they are taken to be, and what earlier releases stored. */
class KeptDrillsTest {
    private final Asker asker = new Asker();
    private final Device device = new Device(asker);
    private final Object work =
            asker.ask("work/new", "boards", "1 2\n3 3", "title", "Year 7").get("link");

    private JsonObject open(Object link) {
        return device.ask("drill", "link", link);
    }

    private JsonObject step(JsonObject drill, String verb) {
        return open(asker.ask("drill/" + verb, "link", drill.get("link")).get("link"));
    }

    private JsonObject finished(JsonObject drill) {
        return step(step(step(drill, "answer"), "next"), "answer");
    }

    @Test
    void onlyTheTabThatGaveTheAnswersIsNotAskedWhoseTheyAre() {
        JsonObject begun = step(open(work), "answer");
        List<Object> held = List.of(begun.get("attempt"));
        assertThat(device.ask("drill", "link", begun.get("address"), "held", held))
                .containsEntry("asked", 1);
        for (JsonObject asked : List.of(open(begun.get("address")), device.ask("drill", "link", work, "held", held))) {
            assertThat(asked).containsEntry("asked", 0).doesNotContainEntry("attempt", begun.get("attempt"));
            assertThat(each(asked, "claims", "link")).containsExactly(begun.get("link"));
        }
        assertThat(device.stored).hasSize(1);
        assertThat(new Device(asker).ask("drill", "link", begun.get("address")))
                .as("an address that is copied to a classmate")
                .doesNotContainEntry("attempt", begun.get("attempt"));
    }

    @Test
    void aPupilsOwnCodeIsKeptBesideAnothersAnswersAndWithoutTheName() {
        JsonObject others = step(open(work), "answer");
        JsonObject elsewhere = asker.ask("drill/answer", "link", work, "take", List.of(0, 1));
        open(asker.ask("drill/hand-in", "link", elsewhere.get("link"), "name", "Pupil B")
                .get("link"));
        assertThat(device.listed("link"))
                .containsExactly(elsewhere.get("link"), others.get("link"))
                .allMatch(link -> Links.kindIn((String) link) == Links.Kind.DRILL);
    }

    @Test
    void anEarlierCodeTakesNothingBackAndOneThatWentAnotherWayIsKeptToo() {
        JsonObject blank = open(work);
        JsonObject first = step(blank, "answer");
        JsonObject second = step(first, "next");
        assertThat(open(first.get("link"))).containsEntry("link", second.get("link"));
        Object otherWay = asker.ask("drill/answer", "link", blank.get("link"), "take", List.of(0, 1))
                .get("link");
        assertThat(open(otherWay))
                .containsEntry("right", 1)
                .containsEntry("link", open(otherWay).get("link"));
        assertThat(device.listed("link")).hasSize(2).contains(second.get("link"));
    }

    @Test
    void theNextPupilIsOfferedNothingAndTheLastCanStillClaimTheirWork() {
        JsonObject left = step(open(work), "answer");
        device.ask("game", "link", "v=1&heaps=5&moves=A1,A1");
        device.stored.putAll(Map.of("play.wins", "v=1&hard=2", "course.state", "v=1&lesson=copying"));
        device.ask("next-pupil");
        assertThat(offers(device.ask("game", "link", "v=1&heaps=7&level=easy", "greet", true)))
                .containsExactly("Start learning");
        assertThat(device.ask("last-drill")).containsEntry("link", null);
        JsonObject inAnOldTab = device.ask("drill", "link", left.get("address"), "held", List.of(left.get("attempt")));
        assertThat(inAnOldTab).containsEntry("asked", 0);
        assertThat(open(each(inAnOldTab, "claims", "link").get(0))).containsEntry("link", left.get("link"));
        assertThat(device.listed("aside")).containsExactly(false, true);
    }

    @Test
    void setWorkMakesRoomOnlyOnceItIsFinishedAndHandedIn() {
        Object unsent = finished(open(work)).get("link");
        Object sent = finished(asker.ask("drill/view", "link", work)).get("link");
        device.ask("drill", "link", sent, "sent", true);
        assertThat(device.listed("stage")).containsExactly("done", "unsent");
        for (int set = 0; set < Shelf.MOST_DONE; set++) {
            step(asker.ask("drill/new", "count", 1), "answer");
        }
        assertThat(device.listed("link"))
                .hasSize(Shelf.MOST_DONE + 1)
                .contains(unsent)
                .doesNotContain(sent);
    }

    @Test
    void drillsReturnsToAHalfDoneSetWhateverTheRulesAndDealsAnewOtherwise() {
        JsonObject dealt = asker.ask("drill/new", "count", 2);
        Object address = dealt.get("link");
        assertThat(device.ask("last-drill", "last", address)).containsEntry("link", address);
        assertThat(device.ask("last-drill", "last", address, "rulesChanged", true))
                .containsEntry("link", null);
        JsonObject begun = step(dealt, "answer");
        assertThat(device.ask("last-drill", "last", address, "rulesChanged", true))
                .containsEntry("link", address);
        assertThat(open(device.ask("last-drill").get("link"))).containsEntry("link", begun.get("link"));
        step(step(begun, "next"), "answer");
        assertThat(device.ask("last-drill", "last", address)).containsEntry("link", null);
    }

    /** The sample is frozen. It is what the site of version 1.1.0 had stored after a win, a game, a lesson and three drills. */
    @Test
    void allThatTheReleaseStoredIsCarriedOverOnceEvenIfItsOldNamesStay() throws JsonParserException {
        JsonObject old = JsonParser.object().from(getClass().getResourceAsStream("/version-1.1/browser.json"));
        for (int round = 0; round < 2; round++) {
            device.stored.putAll(old);
            JsonObject game = device.ask("game", "link", "v=1&heaps=7", "greet", true);
            assertThat(game).containsEntry("winsText", "Your wins: 1 against Easy.");
            assertThat(offers(game))
                    .containsExactly("Go on with your game", "Go on with lesson 2", "Go on with Year 7");
            assertThat(device.listed("title")).containsExactly("Against Medium", "Year 7", "Week 2", "Practice");
        }
        assertThat(device.listed("link"))
                .contains(old.get("play.game"))
                .containsAll(old.values().stream()
                        .filter(JsonObject.class::isInstance)
                        .map(attempt -> ((JsonObject) attempt).get("link"))
                        .toList());
        assertThat(device.stored.keySet()).filteredOn(old::containsKey).containsExactly("course.state", "play.wins");
    }

    /** These samples are frozen: every later release must open them. */
    @Test
    void version1OfAKeptGameAndVersion2OfAKeptAttemptOpen() throws JsonParserException {
        device.stored.putAll(JsonParser.object().from("""
                {"game.1.1798000000000": {"link": "v=1&heaps=5,6&players=human-first&level=hard&seed=3&moves=A1,B1",
                   "changed": 1798000000001, "stage": "unfinished", "aside": true},
                 "attempt.2.7": {"changed": 1798000000000, "stage": "unfinished", "aside": false, "link":
                   "NIM1eouj49j2dtgn4p3j7koischc6cn369jkd5q6op9tb4ricobeedrmasjj7l1329j1eguj29j9cgujea59cb1daEND"}}"""));
        assertThat(device.listed("progressText")).containsExactly("2 moves. Your move.", "Boards answered: 1 of 2.");
        assertThat(device.listed("aside")).containsExactly(true, false);
        assertThat(DrillLink.read(device.ask("last-drill").getString("link")).id())
                .isEqualTo(7);
    }
}
