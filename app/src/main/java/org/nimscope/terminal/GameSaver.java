package org.nimscope.terminal;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nimscope.files.GameFile;
import org.nimscope.match.Match;
import org.nimscope.notation.GameRecord;
import org.nimscope.rules.BadInputException;
import org.nimscope.words.UserText;

/** Saves a game on request or after every move, and never over another file without asking. */
public final class GameSaver {
    private final Printer printer;
    private final Prompter prompter;

    /** What this run has written or resumed from, so that those files are known to be this game's. */
    private final Map<Path, Match> written = new HashMap<>();

    private @Nullable Path followed;

    /** Whether the player asked for every move to be saved, so that a newly named file takes over. */
    private boolean savesEveryMove;

    /** Whether the last move could not be saved. The next is tried all the same, since a lock on a file passes. */
    private boolean isFailing;

    /** The file last saved to in this game. */
    private @Nullable Path latest;

    /** The game as it stood when the player was last warned of unsaved moves. */
    private @Nullable Match warnedAt;

    public GameSaver(Printer printer, Prompter prompter) {
        this.prompter = prompter;
        this.printer = printer;
    }

    /** Saves now and after every move; returns false if the player would rather keep the file that is there. */
    public boolean keep(Match match, Path file) {
        boolean saved = save(match, file);
        followed = saved ? file : null;
        isFailing = false;
        savesEveryMove = true;
        return saved;
    }

    /** Saves after every move to the file that a game was resumed from. */
    public void follow(Match resumed, Path file) {
        if (Files.isRegularFile(file)) {
            written.put(key(file), resumed);
            followed = file;
            savesEveryMove = true;
        }
    }

    void update(Match match) {
        try {
            if (followed != null && !save(match, followed)) {
                stop();
            } else if (followed != null && isFailing) {
                printer.say("Saved again, with every move so far.");
            }
            isFailing = false;
        } catch (BadInputException failure) {
            if (!isFailing) {
                printer.say("Not saved: " + UserText.printable(String.valueOf(failure.getMessage()))
                        + ". It is tried again after each move. Use save FILE to save elsewhere.");
            }
            isFailing = true;
        }
    }

    /** A new game is not this file's game. */
    void stop() {
        if (followed != null) {
            printer.say(UserText.printable(followed.toString())
                    + " is left as it is. To save from here on, type save FILE.");
        }
        followed = null;
        latest = null;
        written.clear();
    }

    /**
     * Warns of moves made since the last save. Someone at a keyboard must then ask to leave a second time; a script
     * cannot have planned for that, and is let go.
     */
    boolean mayLeave(Match match, String word) {
        Match saved = latest == null ? null : written.get(key(latest));
        if (latest == null || saved == null || saved.game().equals(match.game()) || match.equals(warnedAt)) {
            return true;
        }
        warnedAt = match;
        printer.say("Your latest moves are not saved in " + UserText.printable(latest.toString()) + "."
                + (prompter.isInteractive() ? " Type save to keep them, or " + word + " again to drop them." : ""));
        return !prompter.isInteractive();
    }

    void command(Match match, String name) {
        String unquoted =
                name.isEmpty() && latest != null ? latest.toString() : name.replaceAll("^[\"'](.*)[\"']$", "$1");
        if (unquoted.isEmpty()) {
            printer.say("Say where to save, as in: save game.json");
            return;
        }
        try {
            Path file = Path.of(
                    unquoted.startsWith("~/") ? System.getProperty("user.home") + unquoted.substring(1) : unquoted);
            boolean takesOver = savesEveryMove && (followed == null || isFailing);
            boolean saved = takesOver ? keep(match, file) : save(match, file);
            if (!saved) {
                printer.say("Not saved.");
                return;
            }
            printer.say("Saved to " + UserText.printable(unquoted) + "."
                    + (match.isOver() || file.equals(followed) ? "" : " Save again to keep later moves there."));
        } catch (BadInputException | InvalidPathException failure) {
            printer.say("Not saved: " + UserText.printable(String.valueOf(failure.getMessage())) + ".");
        }
    }

    private boolean save(Match match, Path file) {
        if (Files.isRegularFile(file)
                && !isThisGame(file, match)
                && !prompter.confirms(UserText.printable(file.toString()) + " is not this game's file. Replace it?")) {
            return false;
        }
        GameFile.save(match, file);
        written.put(key(file), match);
        latest = file;
        return true;
    }

    /** Either the file is as this run left it, or the game now holds every move that the file does. */
    private boolean isThisGame(Path file, Match match) {
        GameFile.checkReadable(file);
        Match ours = written.get(key(file));
        try {
            GameRecord.Saved saved = GameFile.load(file);
            if (saved.caption().isPresent()) {
                // Saving would lose the names that the referee wrote.
                return false;
            }
            Match stored = saved.match();
            int length = stored.game().length();
            return (ours != null && GameRecord.write(stored).equals(GameRecord.write(ours)))
                    || (stored.hasSameSetup(match)
                            && length <= match.game().length()
                            && match.game().upTo(length).equals(stored.game()));
        } catch (BadInputException notARecord) {
            return false;
        }
    }

    private static Path key(Path file) {
        return file.toAbsolutePath().normalize();
    }
}
