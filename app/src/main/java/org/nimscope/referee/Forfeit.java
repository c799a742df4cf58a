package org.nimscope.referee;

/** Why a program loses a game without playing it out. The message says so in words. */
public final class Forfeit extends Exception {
    private static final long serialVersionUID = 1;

    enum Kind {
        ILLEGAL,
        LATE,
        CRASH,
        OUTPUT
    }

    final Kind kind;

    /** The end of what the program wrote to its standard error. */
    String errors = "";

    Forfeit(Kind kind, String reason) {
        super(reason);
        this.kind = kind;
    }

    static Forfeit notStarted(String cause) {
        return new Forfeit(
                Kind.CRASH,
                "it could not be started (" + cause
                        + "); a player is easy, medium, hard, perfect, 1955, 1970 or a command, such as \"python3 bot.py\"");
    }

    Forfeit withErrors(String text) {
        errors = text;
        return this;
    }
}
