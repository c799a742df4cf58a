package org.nimscope.table;

import org.nimscope.rules.Move;

/** How the growing of a table ended. Each case is something that was seen to happen, and none is a verdict. */
public sealed interface Growth {
    /** Every stage that was asked for is finished. */
    record Finished() implements Growth {}

    /** A move from the board in question reaches a lost board of the newest stage. */
    record MoveFound(Move move) implements Growth {}

    /** The board's own stage is finished, and each stage that it can move to was searched to its end in vain. */
    record NoMove() implements Growth {}

    /** The stages that are finished stay good. */
    record Stopped(Cause cause) implements Growth {}
}
