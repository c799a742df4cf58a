package org.nimscope.markbook;

import java.util.OptionalLong;
import org.nimscope.setwork.Names;

/**
 * The teacher's word on whose a name is.
 *
 * @param typed the name as it was handed in
 * @param attempt the id of the one attempt that is meant; absent for all under that name, now and later
 * @param pupil as the class list has it; empty to take an assignment back
 */
public record Assignment(int edit, String typed, OptionalLong attempt, long classId, String pupil) implements Note {
    public Assignment {
        typed = Names.ofPupil(typed);
        pupil = Names.tidy(pupil);
    }
}
