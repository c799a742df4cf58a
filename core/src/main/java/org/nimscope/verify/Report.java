package org.nimscope.verify;

import java.util.Optional;

/**
 * What a check found, and how much it looked at. The claim is proved if it {@link #holds}, wrong if there is a flaw, and
 * otherwise not settled.
 *
 * @param boards how many boards the claim is about
 * @param inOrder how many, from the first on, are proved to have the right verdict
 * @param sampled how many samples were checked besides; a board may be drawn twice
 * @param flaw the first board in the table's order, of those looked at, that breaks the rules
 * @param exhaustive whether every board was checked, or every board before the flaw. Only then is this a proof
 */
public record Report(long boards, long inOrder, long sampled, Optional<Flaw> flaw, boolean exhaustive) {
    /** Returns whether the claim is proved. Samples never prove it, so without a flaw this may mean only "not settled". */
    public boolean holds() {
        return exhaustive && flaw.isEmpty();
    }
}
