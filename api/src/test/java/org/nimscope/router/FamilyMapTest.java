package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FamilyMapTest {
    /** Frozen: addresses like this one have been bookmarked. */
    private static final String LINK_3 = "v=3&heaps=21,13&game=wythoff&across=0&up=1&side=32";

    private final Asker asker = new Asker();

    @Test
    void wythoffsLostBoardsAreTheGoldenPairs() {
        assertThat(asker.ask("map/choose", "example", "golden-lines")).containsEntry("link", LINK_3);
        assertThat(asker.ask("map/choose", "link", LINK_3).getObject("rules")).containsEntry("game", "wythoff");
        JsonObject map = asker.ask(
                "map", "game", "wythoff", "heaps", List.of(0, 0), "across", 0, "up", 1, "side", 8, "csv", true);
        assertThat(map.getArray("rows"))
                .containsExactly(
                        "lwwwwwww", "wwlwwwww", "wlwwwwww", "wwwwwlww", "wwwwwwwl", "wwwlwwww", "wwwwwwww", "wwwwlwww");
        assertThat(map).containsEntry("summary", "All 64 boards are proved. Lost: 7.");
        assertThat(map.getString("csv")).startsWith("A,B,outcome\n0,0,loss\n1,0,win\n");
    }

    @ParameterizedTest
    @CsvSource({"kayles, false", "kayles, true", "grundy+nim+squares, false", "staircase, false", "staircase, true"})
    void everySquareAgreesWithSolve(String game, boolean misere) {
        JsonObject map = asker.ask(
                "map",
                "game",
                game,
                "misere",
                misere,
                "heaps",
                List.of(0, 2, 0),
                "across",
                2,
                "up",
                0,
                "side",
                6,
                "shade",
                "grundy");
        for (int y = 0; y < 6; y++) {
            for (int x = 0; x < 6; x++) {
                JsonObject solved =
                        asker.ask("solve", "game", game, "misere", misere, "heaps", List.of(y, 2, x), "values", true);
                assertThat(map.getArray("rows").getString(y).charAt(x))
                        .isEqualTo(solved.getString("outcome").charAt(0));
                assertThat(map.getArray("values").getArray(y).get(x)).isEqualTo(misere ? -1 : solved.get("grundy"));
            }
        }
    }

    @Test
    void aGameIsMappedAsItStandsAndPlayedOnFromAnySquareWithAMove() {
        String game = "v=5&heaps=7,4&game=grundy+nim&players=two-players&moves=A=4+3";
        JsonObject choice = asker.ask("map/choose", "game", game);
        assertThat(choice.getString("link")).contains("heaps=4,4,3&game=grundy+nim+grundy");
        assertThat(asker.ask("game/from-map", "map", choice.get("link"), "link", game)
                        .getArray("start"))
                .containsExactly(4, 4, 3);
        assertThat(asker.ask("map/choose", "link", "v=3&heaps=2,1&game=grundy&across=0&up=1&side=16"))
                .containsEntry("noGameText", "No move is left.");
    }
}
