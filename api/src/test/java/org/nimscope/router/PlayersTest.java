package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;

import com.grack.nanojson.JsonObject;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.match.Match;
import org.nimscope.match.Turn;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.GameRecord;
import org.nimscope.play.Level;
import org.nimscope.play.Side;

/** Who plays which side, through swaps, undo, rematches and two devices; and what is remembered of a player. */
class PlayersTest {
    private final Asker asker = new Asker();

    private JsonObject on(JsonObject view, String verb, Object... more) {
        return asker.ask(
                "game/" + verb,
                Stream.concat(Stream.of("link", view.get("link")), Stream.of(more))
                        .toArray());
    }

    private JsonObject game(String link) {
        return asker.ask("game/view", "link", link);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "v=1&heaps=5,6,7",
                "v=1&heaps=5,6,7&moves=A1,B1",
                "v=2&heaps=5,6,7&players=two-players&score=2,0",
                "v=2&heaps=5,6,7&players=two-players&score=2,0&moves=A1"
            })
    void undoTakesBackAHandOverAndRedoRepeatsIt(String link) {
        JsonObject before = game(link);
        JsonObject replied = on(on(before, "hand-over"), "reply");
        JsonObject undone = on(replied, "undo");
        for (String field : List.of("players", "moves", "score", "status", "canUndo")) {
            assertThat(undone.get(field)).as(field).isEqualTo(before.get(field));
            assertThat(on(undone, "redo").get(field)).as(field).isEqualTo(replied.get(field));
        }
    }

    @Test
    void thePlayerWhoStaysKeepsTheirOwnWins() {
        assertThat(on(game("v=2&heaps=5&players=two-players&score=3,1"), "hand-over")
                        .getString("scoreText"))
                .isEqualTo("Score: you 1, the computer 3.");
    }

    @Test
    void aSwapDoesNotChangeWhoStartsTheRematch() {
        JsonObject winning = asker.ask("game/new", "heaps", List.of(1, 2));
        assertThat(on(on(on(winning, "hand-over"), "reply"), "rematch"))
                .containsEntry("players", "human-first")
                .containsEntry("sideProved", true)
                .containsEntry("nextPlayers", null);
    }

    @Test
    void theLevelCanBeChangedForTheRematch() {
        assertThat(on(on(game("v=1&heaps=1&moves=A1"), "change", "level", "hard"), "rematch"))
                .containsEntry("level", "hard");
    }

    @Test
    void anEasyMoveOnAnUnprovedBoardIsMarked() {
        String huge =
                "v=1&heaps=941,937,944,939,946,933,942,945,901,902,907,911&maxTake=3&maxHeaps=2&players=computer-first&level=easy";
        assertThat(on(game(huge), "reply")).containsEntry("guess", true).containsEntry("unproved", 1);
        assertThat(on(game("v=1&heaps=5,6&players=computer-first&level=easy"), "reply"))
                .containsEntry("guess", false);
    }

    @Test
    void aDeviceMovesAndResignsForItsOwnPlayerOnly() {
        JsonObject sender = on(game("v=1&heaps=5,6,7&players=two-players&moves=A1"), "send");
        JsonObject friend = game(sender.getString("code"));
        assertThat(sender).containsEntry("here", "player-1").containsEntry("friendToMove", true);
        assertThat(friend).containsEntry("here", "player-2").containsEntry("canUndo", false);
        assertThat(asker.refusal("game/move", "link", sender.get("link"), "take", List.of(1, 0, 0)))
                .contains("friend's turn");
        assertThat(asker.ask("game/view", "link", sender.get("code"), "kept", sender.get("link")))
                .containsEntry("here", "player-1");

        JsonObject resigned = on(sender, "resign");
        assertThat(game(on(resigned, "send").getString("code")))
                .containsEntry("result", "Player 1 resigns. Player 2 wins")
                .containsEntry("canUndo", false);
        assertThat(GameRecord.read(on(resigned, "record").getString("record")).winner())
                .contains(Side.SECOND);
    }

    /** These samples are frozen: every later release must open them. */
    @Test
    void version3OfLinksAndRecordsAndVersion2OfMapsOpen() {
        assertThat(
                        game(
                                "v=3&heaps=5,6,7&players=two-players&level=easy&seed=4&handovers=0.human-first&seating=1&here=1&moves=A1&resigned=2"))
                .containsEntry("winner", "player-2")
                .containsEntry("here", "player-1");
        assertThat(GameRecord.read("""
                {"format": "nimscope-game", "version": 3, "heaps": [5,6,7], "players": "two-players", "level": "perfect",
                 "moves": ["A1"], "resigned": true, "outOfTurn": true}""").winner()).contains(Side.SECOND);
        assertThat(asker.ask("map/choose", "link", "v=2&heaps=1,2&maxHeaps=1&across=0&up=1&side=16&overlay=1"))
                .containsEntry("overlay", true);
        assertThat(asker.ask("welcome", "wins", "v=1&easy=3&medium=1&counted=80417,-5512"))
                .containsEntry("winsText", "Your wins: 3 against Easy and 1 against Medium.");
    }

    @Test
    void aReviewSaysThatTheGameWasResignedAndOffersOnlyAHumansSlip() {
        assertThat(on(game("v=2&heaps=1,2&resigned=1"), "review").getString("summary"))
                .contains("resigned", "could still have won");
        assertThat(on(game("v=1&heaps=3,4&moves=A1,A1"), "review"))
                .containsEntry("turningPoint", 2)
                .containsEntry("retryMove", 1);
        assertThat(on(game("v=1&heaps=4,4&moves=A1,A1"), "review"))
                .containsEntry("turningPoint", 2)
                .containsEntry("retry", null);
    }

    @Test
    void aWinCountsOnceAndSuggestsTheNextLevel() {
        String won = "v=1&heaps=2&level=medium&moves=A2";
        JsonObject once = asker.ask("welcome", "wins", "damaged", "finished", won);
        assertThat(once.getObject("firstGame")).containsEntry("level", "hard");
        for (String uncounted : List.of(
                won, "v=1&heaps=2&seed=1&moves=A1,A1", "v=2&heaps=3&seed=2&moves=A1,A1,A1&handovers=2.two-players")) {
            assertThat(asker.ask("welcome", "wins", once.get("wins"), "finished", uncounted))
                    .containsEntry("wins", once.get("wins"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "easy, perfect, Your wins: 1 against Easy.",
        "perfect, medium, Your wins: 1 against Medium.",
        "1955, perfect,",
        "1955, 1955, Your wins: 1 against 1955 residue rule."
    })
    void aWinCountsAgainstTheWeakestLevelThatPlayedEvenAfterBeingSaved(String first, String last, String wins) {
        JsonObject changed = on(game("v=1&heaps=1,1,1&moves=A1,B1&level=" + first), "change", "level", last);
        JsonObject reopened =
                game(GameLink.write(GameRecord.read(on(changed, "record").getString("record"))));
        assertThat(asker.ask(
                        "welcome",
                        "finished",
                        on(reopened, "move", "take", List.of(0, 0, 1)).get("link")))
                .containsEntry("winsText", wins);
    }

    /** These samples are frozen: every later release must open them. */
    @Test
    void version4OfLinksAndRecordsOpen() {
        Match linked = GameLink.read("v=4&heaps=1,1,1&level=perfect&moves=A1,B1,C1&levels=2.easy");
        assertThat(linked.turns()).map(Turn::level).containsExactly(Level.EASY, Level.EASY, Level.PERFECT);
        assertThat(GameRecord.read("""
                {"format": "nimscope-game", "version": 4, "heaps": [1,1,1], "players": "human-first", "level": "perfect",
                 "moves": ["A1","B1","C1"], "levels": ["2.easy"]}""")).isEqualTo(linked);
    }

    @Test
    void onlyWhatIsUnfinishedIsOffered() {
        assertThat(each(asker.ask("welcome"), "offers", "label")).containsExactly("Start learning");
        assertThat(each(
                        asker.ask("welcome", "game", "v=1&heaps=5&moves=A1,A1", "course", "v=1&lesson=copying"),
                        "offers",
                        "label"))
                .containsExactly("Go on with your game", "Go on with lesson 2");
        assertThat(each(asker.ask("welcome", "game", "v=1&heaps=5&moves=A5", "wins", "v=1&easy=1"), "offers", "label"))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"1 2, 1 0, true", "1 2, 0 1, false", "2 2, 1 0, false"})
    void theJudgeTellsAMissedWinFromALostBoard(String heaps, String take, boolean missed) {
        Function<String, List<Integer>> numbers =
                text -> Stream.of(text.split(" ", -1)).map(Integer::valueOf).toList();
        assertThat(asker.ask("judge", "heaps", numbers.apply(heaps), "take", numbers.apply(take)))
                .containsEntry("missedWin", missed);
    }
}
