package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;

import com.grack.nanojson.JsonObject;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.nimscope.match.Match;
import org.nimscope.notation.Code;
import org.nimscope.notation.DrillLink;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.GameRecord;
import org.nimscope.notation.MoveNotation;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

/** The routes and the stored forms, for games other than Nim. The samples of each version are frozen. */
class FamilyRoutesTest {
    private static final String LINK_5 =
            "v=5&heaps=7,9&game=take:1,3,4+kayles&misere=1&players=two-players&level=perfect&seed=4&moves=B=3+5,A4&undone=C=1+2";
    private static final String RECORD_5 = """
            {
              "format": "nimscope-game",
              "version": 5,
              "heaps": [7,9],
              "game": "take:1,3,4+kayles",
              "misere": true,
              "players": "two-players",
              "level": "perfect",
              "seed": 4,
              "moves": ["B=3+5","A4"],
              "undone": ["C=1+2"],
              "guesses": [],
              "handovers": [],
              "resigned": false,
              "tutor": true,
              "score": [0,0]
            }
            """;
    private static final String RESULT_3 =
            "v=3&name=Pupil A&boards=2.6,7&game=grundy&title=Week 2&answers=B=4+2,none&at=1&id=9";

    private final Asker asker = new Asker();

    @Test
    void version5OfLinksAndRecordsOpensAndIsWhatIsWritten() {
        JsonObject view = asker.ask("game/view", "link", LINK_5);
        assertThat(view.getObject("position").getArray("heaps")).containsExactly(3, 3, 5);
        assertThat(view.getString("link")).isEqualTo(LINK_5);
        assertThat(asker.ask("game/record", "link", LINK_5).getString("record")).isEqualTo(RECORD_5);
        assertThat(GameLink.write(GameRecord.read(RECORD_5))).isEqualTo(LINK_5);
        String escaped = LINK_5.replace("+", "%2B")
                .replace(":", "%3a")
                .replace("B=", "B%3D")
                .replace(",", "%2C");
        assertThat(asker.ask("game/view", "link", escaped).getString("link")).isEqualTo(LINK_5);
    }

    @Test
    void version3OfAResultOpensAndIsMarked() {
        String code = Code.of(RESULT_3);
        assertThat(DrillLink.write(DrillLink.readResult(code))).isEqualTo(code);
        assertThat(Asker.each(asker.ask("work/mark", "texts", List.of(code)), "pupils", "right"))
                .containsExactly(2);
    }

    @Test
    void nimIsStoredAsItWasEvenWhenItIsNamed() {
        assertThat(asker.ask(
                                "game/new",
                                "heaps",
                                List.of(5, 6),
                                "game",
                                "nim",
                                "maxTake",
                                3,
                                "players",
                                "human-first",
                                "seed",
                                1)
                        .getString("link"))
                .isEqualTo("v=1&heaps=5,6&maxTake=3&players=human-first&level=perfect&seed=1");
        assertThat(asker.ask("solve", "heaps", List.of(5, 6), "game", "nim").getArray("leaves"))
                .containsExactly(5, 5);
        assertThat(asker.ask("solve", "heaps", List.of(5, 6))).doesNotContainKey("leaves");
    }

    @Test
    void aPositionHasAGameForEachHeapSoThatItCanBeAskedAboutAlone() {
        JsonObject position = asker.ask("game/view", "link", LINK_5).getObject("position");
        String game = position.getObject("rules").getString("game");
        assertThat(game).isEqualTo("take:1,3,4+kayles+kayles");
        assertThat(position.getArray("most")).containsExactly(3, 2, 2);
        JsonObject preview =
                asker.ask("preview", "heaps", position.getArray("heaps"), "game", game, "typed", "split C 1 2");
        assertThat(preview.getArray("leaves")).containsExactly(3, 3, 1, 2);
        assertThat(Asker.each(preview.getObject("columns"), "rows", "value")).containsExactly(1, 3, 1, 2);
    }

    @Test
    void aMoveMayBeGivenByWhatItLeaves() {
        assertThat(asker.ask("game/move", "link", LINK_5, "leaves", List.of(3, 3, 2, 2))
                        .getString("link"))
                .endsWith("moves=B=3+5,A4,C=2+2");
        assertThat(asker.ask("game/move", "link", "v=5&heaps=1,4&game=staircase", "leaves", List.of(4, 1))
                        .getString("link"))
                .endsWith("moves=B3");
        assertThat(asker.refusal("game/move", "link", "v=5&heaps=1,4&game=staircase", "leaves", List.of(1, 1)))
                .contains("no move leaves");
        assertThat(asker.refusal("game/move", "link", LINK_5, "leaves", List.of(1, 3, 5, 1)))
                .contains("the rule for heap A is: take 1, 3 or 4");
        assertThat(asker.refusal("game/move", "link", LINK_5, "leaves", List.of(3, 3, 4), "take", List.of(0, 0, 1)))
                .contains("not both");
    }

    @Test
    void aGameGoesOnPastTwentySixHeaps() {
        Match match = GameLink.read("v=5&heaps=99&game=lasker&players=two-players");
        for (int heap = 0; heap < 28; heap++) {
            Board board = match.game().board();
            match = match.play(Move.split(board, heap, 2, board.heap(heap) - 2));
        }
        match = match.play(MoveNotation.parse("#27 1", match.game().board()));
        String link = GameLink.write(match);
        assertThat(link).endsWith("Z=2+47,27=2+45,28=2+43,27:1");
        assertThat(GameLink.read(link)).isEqualTo(match);
        assertThat(asker.ask("tutor", "heaps", match.game().board().heaps(), "game", "lasker")
                        .getString("outcome"))
                .isEqualTo("win");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            split B 3 4             | B=3+4
            Split heap b into 3 and 4 | B=3+4
            split 2 3, 4            | B=3+4
            split #2 3+4            | B=3+4
            b = 3 + 4               | B=3+4
            B3+4                    | B=3+4
            2 3+4                   | B=3+4
            split B 2               | B=7+2
            split B 5 5             | heap B has only 9
            split B 9 0             | at least one piece
            split B 99999999999999999999 2 | heap B has only 9
            split B                 | as in: split A 3 4
            split C 1 1             | there is no heap 'C'
            12+3                    | there is no heap '12'
            all 2                   | B9
            """)
    void aSplitIsTypedInPlainWays(String typed, String result) {
        String read;
        try {
            read = MoveNotation.write(MoveNotation.parse(typed, Board.of(5, 9)));
        } catch (BadInputException refused) {
            read = refused.getMessage();
        }
        assertThat(read).contains(result);
    }

    @Test
    void whatIsNimsAloneIsRefused() {
        assertThat(asker.refusal("solve", "heaps", List.of(3), "game", "kayles", "maxHeaps", 2))
                .contains("for Nim alone");
        assertThat(asker.refusal("game/new", "heaps", List.of(3), "game", "kayles", "level", "1955"))
                .contains("only Nim");

        assertThat(asker.refusal("game/move", "link", "v=1&heaps=5", "leaves", List.of(2, 2)))
                .contains("cannot be split");
        assertThat(asker.refusal("game/new", "heaps", List.of(1, 2), "game", "grundy"))
                .contains("no move can be made");
    }

    @Test
    void aSequenceIsOneRequest() {
        JsonObject sequence = asker.ask("sequence", "game", "take:1,3,4", "upTo", 13);
        assertThat(sequence.getArray("values")).containsExactly(0, 1, 0, 1, 2, 3, 2, 0, 1, 0, 1, 2, 3, 2);
        assertThat(sequence.getArray("summary")).contains("Lost heaps: 0 and 2, plus any multiple of 7.");
        assertThat(asker.refusal("sequence", "game", "kayles", "upTo", 1_000_001))
                .contains("1,000,000");
    }
}
