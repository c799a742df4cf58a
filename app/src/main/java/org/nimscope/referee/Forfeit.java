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
}
