package org.nimscope.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import org.nimscope.match.Match;
import org.nimscope.notation.GameRecord;
import org.nimscope.rules.BadInputException;

/** A {@link GameRecord} on disk. */
public final class GameFile {
    /** The longest game, of 26 heaps of 999 taken singly, is a quarter of this. */
    private static final int LONGEST = 1 << 20;

    private GameFile() {}

    public static GameRecord.Saved load(Path file) {
        InputStream opened = TextLines.open(file);
        try (opened) {
            return GameRecord.readAll(text(opened));
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + file + ": " + FileErrors.cause(failure));
        } catch (BadInputException bad) {
            throw new BadInputException(file + ": " + bad.getMessage());
        }
    }

    /** Refuses a file that cannot be opened just now, which says nothing of what it holds. */
    public static void checkReadable(Path file) {
        try {
            TextLines.open(file).close();
        } catch (IOException failure) {
            throw new BadInputException("cannot read " + file + ": " + FileErrors.cause(failure));
        }
    }

    public static void save(Match match, Path file) {
        TextFile.write(file, GameRecord.write(match));
    }

    /** Returns a record's text, in whatever encoding an editor has saved it. */
    public static String text(InputStream in) throws IOException {
        return TextLines.whole(in, LONGEST, "the file is too long to be a game record");
    }
}
