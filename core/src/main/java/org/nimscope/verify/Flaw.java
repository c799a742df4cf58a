package org.nimscope.verify;

import java.util.Optional;
import org.nimscope.rules.Board;
import org.nimscope.rules.Move;

/**
 * A board on which a claim breaks the rules. If every board before it has been checked, its own verdict is wrong; if
 * not, the wrong one may instead be a board that it can move to.
 *
 * @param board its heaps, smallest first, without those that the limits leave empty
 * @param claimedLost whether the claim holds it as lost
 * @param move a move from it to a board that is claimed lost, if there is one
 */
public record Flaw(Board board, boolean claimedLost, Optional<Move> move) {}
