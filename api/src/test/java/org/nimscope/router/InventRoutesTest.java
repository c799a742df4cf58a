package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InventRoutesTest {
    /** Frozen: links like this one have been sent. */
    private static final String LINK_1 = "v=1&invent=0.16";

    private final Asker asker = new Asker();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,3,4           | take:1,3,4 | 0 3 0 3 3 | One, three or four
            { 4; 1  3 }     | take:1,3,4 | 0 3 0 3 3 | One, three or four
            2-4             | take:2-4   | 0 0 3 3 3 |
            .77             | 0.77       | 0 7 7     | Kayles
            0,137           | 0.137      | 0 1 3 7   | Dawson's chess
            4.07            | 4.07       | 4 0 7     |
            Dawson's Kayles | dawsons-kayles | 0 0 7 | Dawson's Kayles
            grundy          | grundy     |           | Grundy's game
            1, 5000         | take:1,5000 |          |
            """, quoteCharacter = '"')
    void whatIsTypedAndWhatIsTickedAgree(String typed, String game, String digits, String title) {
        JsonObject chosen = asker.ask("invent/choose", "typed", typed);
        assertThat(chosen).containsEntry("game", game).containsEntry("title", title);
        assertThat(chosen.get("digits"))
                .isEqualTo(
                        digits == null
                                ? null
                                : Stream.of(digits.split(" ", -1))
                                        .map(Integer::valueOf)
                                        .toList());
        if (digits != null) {
            assertThat(asker.ask("invent/choose", "digits", chosen.get("digits")))
                    .containsEntry("rulesText", chosen.get("rulesText"));
        }
    }

    @Test
    void aLinkAndItsCodeOpenFromAnyText() {
        JsonObject chosen = asker.ask("invent/choose", "link", LINK_1);
        assertThat(chosen).containsEntry("link", LINK_1).containsEntry("game", "0.16");
        for (String text : List.of("Try invent.html#" + LINK_1 + ".", "see " + chosen.get("code") + "!")) {
            JsonObject found = asker.ask("link", "text", text);
            assertThat(found).containsEntry("kind", "invent");
            assertThat(asker.ask("invent/choose", "link", found.get("link"))).containsEntry("game", "0.16");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"kayles", "grundy", "0.1", "0.00000000001", "take:500", "take:999", "4.0"})
    void aGameThatHasAMoveCanBePlayed(String typed) {
        JsonObject play = asker.ask("invent/choose", "typed", typed).getObject("play");
        assertThat(asker.ask("game/new", "game", play.get("game"), "heaps", play.get("heaps")))
                .containsEntry("winner", null);
    }

    @Test
    void whatIsNoGameIsRefusedWithTheMend() {
        assertThat(asker.ask("invent/choose", "typed", "1000")).containsEntry("play", null);
        assertThat(asker.refusal("invent/choose", "digits", List.of(0, 0))).contains("tick a box");
        assertThat(asker.refusal("invent/choose", "digits", List.of())).contains("tick a box");
        assertThat(asker.refusal("invent/choose", "digits", List.of(0, 17))).contains("0 to 7");
        assertThat(asker.refusal("invent/choose", "typed", "0.9")).contains("not an octal code");
        assertThat(asker.refusal("invent/choose", "typed", "wythoff")).contains("whole board");
        assertThat(asker.refusal("invent/values", "link", LINK_1, "from", -1)).contains("\"from\" must be");
    }

    @Test
    void stepsAddUpToTheWholeSequenceAndEndWithItsPeriod() {
        List<Object> values = new ArrayList<>();
        JsonObject step;
        do {
            step = asker.ask("invent/values", "link", LINK_1, "from", values.size());
            values.addAll(step.getArray("values"));
            assertThat(step.getString("periodText"))
                    .contains(step.isNull("period") ? "No period has been found so far." : "That is proved.");
        } while (step.getBoolean("more"));
        assertThat(step.getObject("period")).containsEntry("start", 105_351).containsEntry("length", 149_459);
        assertThat(values.equals(asker.ask("sequence", "game", "0.16", "upTo", 105_351 + 3 * 149_459 - 1)
                        .getArray("values")))
                .isTrue();
        // The solver has the period now, and a second visitor must still be told of every heap.
        assertThat(asker.ask("invent/values", "link", LINK_1, "from", 0).getArray("summary"))
                .isEqualTo(step.getArray("summary"));
    }

    @Test
    void anUnsolvedGameGoesOnAndAFormulaIsDoneAtOnce() {
        JsonObject grundy = asker.ask("invent/values", "link", "v=1&invent=grundy", "from", 0);
        assertThat(grundy).containsEntry("more", true).containsEntry("period", null);
        assertThat(grundy.getArray("values")).startsWith(0, 0, 0, 1, 0, 2, 1, 0, 2);
        JsonObject lasker = asker.ask("invent/values", "link", "v=1&invent=lasker", "from", 0);
        assertThat(lasker).containsEntry("more", false);
        assertThat(lasker.getString("periodText")).contains("never repeat");
        assertThat(lasker.getArray("summary")).containsExactly("Up to heap 39, 1 heap is lost: 0.");
        assertThat(asker.ask("invent/values", "link", "v=1&invent=0.0001", "from", 0)
                        .getArray("summary"))
                .contains("Lost heaps: 0 to 3 and 5, and all larger ones.");
    }
}
