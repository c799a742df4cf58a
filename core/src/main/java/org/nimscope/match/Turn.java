package org.nimscope.match;

import org.nimscope.play.Level;
import org.nimscope.rules.Move;

/**
 * A move, with what the board does not remember of it.
 *
 * @param seats who held which side at the time, since a side can be handed over in mid-game
 * @param level the computer's at the time, since that can be changed too
 * @param guess whether the computer made it with no proof that it was best
 */
public record Turn(Move move, Seats seats, Level level, boolean guess) {}
