package org.nimscope.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.nimscope.match.Match;
import org.nimscope.match.Seats;
import org.nimscope.play.Game;
import org.nimscope.play.Level;
import org.nimscope.rules.BadInputException;
import org.nimscope.rules.Board;

/** A saved game: small, versioned JSON that holds the start and the moves. */
public final class GameRecord {
    private static final String NOT_A_RECORD = "this is not a nimscope game record; open a file that 'save' wrote";
    private static final String FORMAT = "nimscope-game";
    private static final int VERSION = 1;

    /** The longest game, of 26 heaps of 999 taken singly, is a quarter of this. */
    private static final int LONGEST = 1 << 20;

    private GameRecord() {}

    public static String write(Match match) {
        Game game = match.game();
        Map<String, @Nullable Object> fields = Json.object(
                "format", FORMAT,
                "version", VERSION,
                "heaps", game.start().heaps(),
                "maxTake", game.rules().hasCap() ? game.rules().maxTake() : null,
                "maxHeaps", game.rules().maxHeaps(),
                "misere", game.rules().misere(),
                "players", match.seats().label(),
                "level", match.level().label(),
                "seed", match.seed(),
                "moves", game.moves().stream().map(MoveNotation::write).toList(),
                "undone", match.undone().stream().map(MoveNotation::write).toList());
        // A field a line, which reads better than a number a line.
        return fields.entrySet().stream()
                .map(field ->
                        "  " + Json.write(field.getKey()) + ": " + Json.write(Optional.ofNullable(field.getValue())))
                .collect(Collectors.joining(",\n", "{\n", "\n}\n"));
    }

    public static Match read(InputStream in) throws IOException {
        TextLines lines = new TextLines(in, LONGEST, () -> {});
        StringJoiner text = new StringJoiner("\n");
        for (String line = lines.next(); line != null; line = lines.next()) {
            if (text.add(line).length() > LONGEST) {
                throw new BadInputException("the file is too long to be a game record");
            }
        }
        if (!text.toString().stripLeading().startsWith("{")) {
            throw new BadInputException(NOT_A_RECORD);
        }
        Fields record = Json.read(text.toString(), "the record");
        if (!record.has("format") || !record.text("format").equals(FORMAT)) {
            throw new BadInputException(NOT_A_RECORD);
        }
        checkVersion(record.whole("version"), VERSION);
        record.only(
                "format",
                "version",
                "heaps",
                "maxTake",
                "maxHeaps",
                "misere",
                "players",
                "level",
                "seed",
                "moves",
                "undone");
        Match start = Match.of(
                Game.of(record.rules(), Board.of(record.wholes("heaps"))),
                Seats.named(record.text("players")),
                Level.named(record.text("level")),
                record.has("seed") ? record.whole("seed") : 0);
        return replay(start, record.texts("moves"), record.has("undone") ? record.texts("undone") : List.of());
    }

    public static Match load(Path file) {
        InputStream opened = TextLines.open(file);
        try (opened) {
            return read(opened);
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + file + ": " + Text.cause(failure));
        } catch (BadInputException bad) {
            throw new BadInputException(file + ": " + bad.getMessage());
        }
    }

    public static void save(Match match, Path file) {
        TextFile.write(file, write(match));
    }

    static void checkVersion(long found, int known) {
        if (found != known) {
            throw new BadInputException("it has version " + found + ", and this nimscope reads version " + known
                    + (found > known ? "; use a newer nimscope" : ""));
        }
    }

    /** Plays the moves, so that a stored game can hold nothing that the rules forbid. */
    static Match replay(Match start, List<String> played, List<String> undone) {
        Game game = start.game();
        for (String move : Stream.concat(played.stream(), undone.stream()).toList()) {
            try {
                game = game.play(MoveNotation.parse(move, game.board()));
            } catch (BadInputException illegal) {
                throw new BadInputException("move " + (game.length() + 1) + ", " + Text.quote(move) + ", is illegal: "
                        + illegal.getMessage());
            }
        }
        return new Match(
                game.upTo(played.size()),
                start.seats(),
                start.level(),
                start.seed(),
                game.moves().subList(played.size(), game.length()));
    }
}
