package org.nimscope.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.nimscope.match.Match;
import org.nimscope.match.Score;
import org.nimscope.match.Seats;
import org.nimscope.match.Settings;
import org.nimscope.notation.ConsoleLink;
import org.nimscope.notation.GameLink;
import org.nimscope.notation.GameRecord;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.play.Opponent;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;
import org.nimscope.rules.Rules;
import org.nimscope.solver.Solver;
import org.nimscope.whirlwind.Console;
import org.nimscope.whirlwind.Counters;
import org.nimscope.whirlwind.Limits;
import org.nimscope.whirlwind.Switches;

/** Records and links. The samples of each version are frozen: every later release must open them. */
class StoredGameTest {
    private static final Path RECORD_1 = Path.of("src/test/resources/version-1/game.json");
    private static final String GAME_LINK_1 =
            "v=1&heaps=5,6,7,9&maxTake=3&maxHeaps=2&misere=1&players=computer-first&level=hard&seed=1955&moves=A3C2,B1,D3&undone=A1B1,C3";
    private static final String CONSOLE_LINK_1 =
            "v=1&tape=1&step=2&n=3&m=2&groups=5,2,7,1,0,0,0,0&presses=1&reduced=4&opening=0&ff2=3&ff3=2&left=2&right=135&paper=102";

    private static final Match SAMPLE = Match.of(
                    Game.of(new Rules(3, 2, true), Board.of(5, 6, 7, 9)), Seats.COMPUTER_FIRST, Level.HARD, 1955)
            .play(Move.of(3, 0, 2, 0))
            .play(Move.of(0, 1, 0, 0))
            .play(Move.of(0, 0, 0, 3))
            .play(Move.of(1, 1, 0, 0))
            .play(Move.of(0, 0, 3, 0))
            .undo();

    private static final Path RECORD_2 = Path.of("src/test/resources/version-2/game.json");
    private static final String GAME_LINK_2 =
            "v=2&heaps=5,6,7&players=computer-first&level=easy&seed=7&tutor=0&score=2,1&moves=A1,B2,C3&guesses=3&handovers=2.two-players&resigned=1";
    private static final Match SAMPLE_2 = Match.of(
                    Game.of(Rules.PLAIN, Board.of(5, 6, 7)),
                    Settings.of(Seats.TWO_PLAYERS, Level.EASY, 7)
                            .withTutor(false)
                            .withEarlier(new Score(1, 2)))
            .play(Move.of(1, 0, 0))
            .play(Move.of(0, 2, 0))
            .handOver()
            .play(new Opponent.Reply(Move.of(0, 0, 3), true))
            .resign();

    @Test
    void version2Opens() {
        assertThat(GameFile.load(RECORD_2).match()).isEqualTo(SAMPLE_2);
        assertThat(GameLink.read(GAME_LINK_2)).isEqualTo(SAMPLE_2);
    }

    @Test
    void aGameIsWrittenInTheOldestVersionThatHoldsIt() {
        assertThat(GameLink.write(SAMPLE)).isEqualTo(GAME_LINK_1);
        assertThat(GameLink.write(SAMPLE_2)).isEqualTo(GAME_LINK_2);
    }

    @Test
    void version1Opens() {
        assertThat(GameFile.load(RECORD_1).match()).isEqualTo(SAMPLE);
        assertThat(GameLink.read(GAME_LINK_1)).isEqualTo(SAMPLE);
        assertThat(ConsoleLink.read(CONSOLE_LINK_1))
                .isEqualTo(new ConsoleLink(
                        new Console(
                                true,
                                new Limits(3, 2),
                                Board.of(5, 2, 7, 1, 0, 0, 0, 0),
                                new Counters(Console.Step.REMOVE, 1, 4, false)),
                        new Switches(3, 2, 2, 135),
                        List.of(Console.MACHINE_WON, Console.WRONG_MOVE, Console.HUMAN_WON),
                        Optional.empty()));
    }

    private static <T> T oneOf(T[] choices, SplittableRandom random) {
        return choices[random.nextInt(choices.length)];
    }

    @Property(tries = 200, seed = "1970")
    void anyGameSurvivesARoundTrip(@ForAll long seed) throws IOException {
        SplittableRandom random = new SplittableRandom(seed);
        Rules rules = new Rules(
                random.nextBoolean() ? Rules.NO_CAP : random.nextInt(1, 100),
                random.nextInt(1, 9),
                random.nextBoolean());
        Game game = Game.of(
                rules, Board.of(random.longs(random.nextInt(1, 27), 1, 1000).toArray()));
        Match match = Match.of(
                game,
                oneOf(Seats.values(), random),
                oneOf(new Level[] {Level.EASY, Level.MEDIUM, Level.HARD, Level.PERFECT}, random),
                seed);
        Opponent anyMove = Level.EASY.opponent(new Solver(), seed);
        for (int moves = random.nextInt(40); moves > 0 && !match.game().isOver(); moves--) {
            if (random.nextInt(10) == 0) {
                match = match.withPlayers(oneOf(Seats.values(), random), Level.HARD)
                        .withTutor(random.nextBoolean());
            }
            match = match.play(new Opponent.Reply(anyMove.reply(match.game()).move(), random.nextInt(10) == 0));
        }
        match = match.canResign() && random.nextBoolean() ? match.resign() : match;
        while (match.canUndo() && random.nextBoolean()) {
            match = match.undo();
        }
        assertThat(read(GameRecord.write(match).getBytes(UTF_8))).isEqualTo(match);
        assertThat(GameLink.read(GameLink.write(match))).isEqualTo(match);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void aRecordOpensAfterAnEditorHasSavedIt(String encoding) throws IOException {
        String edited = "\uFEFF" + GameRecord.write(SAMPLE).replace("\n", "\r\n");
        assertThat(read(edited.getBytes(Charset.forName(encoding)))).isEqualTo(SAMPLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "B1"          | "B4"          | move 2, 'B4', is illegal: a move takes at most 3
            "C3"          | "A3"          | move 5, 'A3', is illegal: heap A has only 1
            "version": 1  | "version": 7  | use a newer nimscope
            }             | ``            | is cut short at line
            [5,           | [5.5,         | "heaps" must be a list of whole numbers
            nimscope-game | chess         | not a nimscope game record
            "misere"      | "miser"       | unknown field 'miser'
            """)
    void aDamagedRecordIsRefusedWithThePlaceAndTheCause(String part, String damage, String cause) {
        byte[] damaged = GameRecord.write(SAMPLE).replace(part, damage).getBytes(UTF_8);
        assertThatThrownBy(() -> read(damaged))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @CsvSource({"v=1, v=6, newer", "v=1&, '', damaged", "seed=1955, seed=x, damaged at 'seed'", "D3, D9, illegal"})
    void aDamagedLinkIsRefused(String part, String damage, String cause) {
        assertThatThrownBy(() -> GameLink.read(GAME_LINK_1.replace(part, damage)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(cause);
    }

    private static Match read(byte[] record) throws IOException {
        return GameRecord.read(GameFile.text(new ByteArrayInputStream(record)));
    }

    @Test
    void aRefereedGameOfVersion6OpensWithItsCaptionAndIsWhatIsWritten() throws IOException {
        Path sample = Path.of("src/test/resources/version-6/game.json");
        GameRecord.Saved saved = GameFile.load(sample);
        assertThat(saved.caption())
                .contains(new GameRecord.Caption(
                        "perfect", "python3 \"é.py\"", Optional.of("it closed its input or its output")));
        assertThat(saved.match().resigned()).isTrue();
        assertThat(saved.match().game().board()).isEqualTo(Board.of(3, 3));
        assertThat(GameRecord.write(saved)).isEqualTo(Files.readString(sample));
    }
}
