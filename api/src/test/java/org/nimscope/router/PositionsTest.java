package org.nimscope.router;

import static org.assertj.core.api.Assertions.assertThat;
import static org.nimscope.router.Asker.each;

import com.grack.nanojson.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.api.BoardView;
import org.nimscope.heapgame.HeapGames;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.GameRecord;
import org.nimscope.play.Game;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Ruleset;
import org.nimscope.words.Span;

/** A position tells a page all that it needs to draw a game, and to offer its legal moves and no others. */
class PositionsTest {
    /** Frozen: links like this one have been sent. It has a pin knocked down at the front of a row. */
    private static final String PINS =
            "v=5&heaps=7,4&game=kayles&players=two-players&level=perfect&seed=0&moves=A=2+4,C=0+3,B1";

    private final Asker asker = new Asker();

    @ParameterizedTest
    @ValueSource(
            strings = {
                "nim",
                "take:2,5-7",
                "squares",
                "kayles",
                "dawsons-chess",
                "officers",
                "0.16",
                "4.07",
                "grundy",
                "lasker",
                "wythoff",
                "staircase",
                "grundy+kayles"
            })
    void itsMovesAreJustTheLegalOnesAndNoPieceEverShifts(String name) {
        Random random = new Random(name.hashCode());
        Ruleset rules = HeapGames.named(name, false);
        for (int round = 0; round < 20; round++) {
            Game game = Game.of(rules, Board.of(3 + random.nextInt(10), 3 + random.nextInt(10)));
            while (!game.isOver()) {
                BoardView view = BoardView.of(game);
                Board board = game.board();
                List<Move> offered = movesOn(view, board);
                assertThat(offered)
                        .allMatch(move -> rules.objection(board, move).isEmpty());
                assertThat(offered).containsAll(rules.moves(board).toList());
                Move move = offered.get(random.nextInt(offered.size()));
                Set<String> expected = piecesOn(view, board, move);
                game = game.play(move);
                if (view.layout() != BoardView.Layout.STAIRS) {
                    assertThat(piecesOn(
                                    BoardView.of(game),
                                    game.board(),
                                    Move.of(new long[game.board().size()])))
                            .isEqualTo(expected);
                }
            }
            assertThat(movesOn(BoardView.of(game), game.board())).isEmpty();
        }
    }

    private static List<Move> movesOn(BoardView view, Board board) {
        List<Move> moves = new ArrayList<>();
        for (int index = 0; index < board.size(); index++) {
            int heap = index;
            view.places()
                    .get(heap)
                    .takes()
                    .forEach(span -> numbers(span).forEach(amount -> moves.add(Move.single(board, heap, amount))));
            view.places()
                    .get(heap)
                    .cuts()
                    .forEach(cuts -> numbers(cuts.before())
                            .forEach(before -> moves.add(
                                    Move.inRow(board, heap, before, board.heap(heap) - before - cuts.take()))));
        }
        view.together().forEach(span -> numbers(span).forEach(amount -> moves.add(Move.of(amount, amount))));
        return moves;
    }

    private static LongStream numbers(Span span) {
        return LongStream.rangeClosed(span.least(), span.most());
    }

    /** Returns the places of the pieces that a move leaves standing. */
    private static Set<String> piecesOn(BoardView view, Board board, Move move) {
        Set<String> pieces = new HashSet<>();
        for (int heap = 0; heap < board.size(); heap++) {
            BoardView.Place place = view.places().get(heap);
            long firstTaken = move.heaps().contains(heap) && move.sides().isPresent()
                    ? move.sides().get().stays()
                    : board.heap(heap) - move.from(heap);
            for (long piece = 0; piece < board.heap(heap); piece++) {
                if (piece < firstTaken || piece >= firstTaken + move.from(heap)) {
                    assertThat(pieces.add(place.row() + ":" + (place.offset() + piece)))
                            .isTrue();
                }
            }
        }
        return pieces;
    }

    @Test
    void aLinkKeepsWhereEachPinFell() {
        JsonObject view = asker.ask("game/view", "link", PINS);
        JsonObject position = view.getObject("position");
        assertThat(view).containsEntry("link", PINS);
        assertThat(position.getArray("heaps")).containsExactly(2, 3, 3);
        assertThat(each(position, "places", "row")).containsExactly(0, 1, 0);
        assertThat(each(position, "places", "offset")).containsExactly(0, 0, 4);
        assertThat(asker.ask("game/move", "link", PINS, "cut", List.of(1, 0, 1)).getString("link"))
                .endsWith("B1,B=0+1");
        JsonObject received = asker.ask(
                "game/view", "link", asker.ask("game/send", "link", PINS).get("code"));
        assertThat(received).containsEntry("position", position);
        String record = asker.ask("game/record", "link", PINS).getString("record");
        assertThat(GameLink.write(GameRecord.read(record))).isEqualTo(PINS);
    }

    @Test
    void eachHeapOfASumHasItsOwnLookAndRule() {
        JsonObject position = asker.ask(
                        "game/new", "heaps", List.of(1, 1, 1, 1), "game", "take:1,3,4+kayles+lasker+nim")
                .getObject("position");
        assertThat(each(position, "rows", "look")).containsExactly("amounts", "pins", "splits", "pieces");
        assertThat(each(position, "rows", "ruleText"))
                .startsWith("Take 1, 3 or 4.")
                .endsWith("Take any number.");
    }

    @Test
    void wordsSayWhichPinsAreMeant() {
        assertThat(asker.ask("tutor", "game", "kayles", "heaps", List.of(9, 4))
                        .getArray("hints")
                        .getString(2))
                .startsWith("Take 1 from an end of A.");
        JsonObject work = asker.ask("work/new", "game", "grundy+kayles", "boards", "3 2");
        assertThat(each(work, "puzzles", "answer")).containsExactly("Take 1 from B.");
        assertThat(each(asker.ask("work/new", "game", "grundy", "boards", "3 3 3"), "puzzles", "answer"))
                .containsExactly("Split A into 2 and 1. Or: Split B into 2 and 1. Or: Split C into 2 and 1.");
        assertThat(asker.ask("work/new", "game", "kayles", "boards", "3").getString("worksheet"))
                .contains("Kayles. Knock down one pin");
    }

    @Test
    void aCutThatIsNoMoveIsRefused() {
        for (List<Integer> cut : List.of(List.of(3, 0, 1), List.of(-1, 0, 1), List.of(0, 1))) {
            assertThat(asker.refusal("game/move", "link", PINS, "cut", cut)).startsWith("\"cut\" must be");
        }
        assertThat(asker.refusal("game/move", "link", PINS, "cut", List.of(1, 1, 1), "take", List.of(1, 0, 0)))
                .contains("must agree");
        assertThat(asker.refusal("game/move", "link", PINS, "cut", List.of(1, 2, 2)))
                .contains("has only 3");
        assertThat(asker.refusal("game/move", "link", PINS, "cut", List.of(1, 1, 2)))
                .contains("the rule for heap B");
        assertThat(asker.refusal("game/move", "link", "v=1&heaps=5", "cut", List.of(0, 0, 2)))
                .contains("cannot be split");
    }

    @Test
    void theListOfGamesCountsAllThePartsOfARow() {
        JsonObject changes =
                asker.ask("kept/game", "link", PINS, "kept", Map.of(), "now", 1).getObject("changes");
        JsonObject written = changes.getArray("write").getObject(0);
        JsonObject list = asker.ask("kept/list", "kept", Map.of(written.get("name"), written.get("value")), "now", 2);
        assertThat(each(list, "items", "heaps")).containsExactly(List.of(5, 3));
    }

    @Test
    void everyGameOnOfferStartsWonForWhoeverMovesFirst() {
        for (Object offer : asker.ask("settings").getArray("family")) {
            JsonObject game = (JsonObject) offer;
            JsonObject view = asker.ask("game/new", "game", game.get("game"), "heaps", game.get("heaps"));
            assertThat(view)
                    .as(game.getString("title"))
                    .containsEntry("players", "human-first")
                    .containsEntry("sideProved", true);
            assertThat(view.getObject("rules")).containsEntry("game", game.get("game"));
        }
    }
}
