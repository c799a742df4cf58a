package org.nimscope.markbook;

import java.util.OptionalLong;
import org.nimscope.setwork.Attempt;
import org.nimscope.setwork.Names;

/**
 * The teacher's word on whose a name is.
 *
 * @param typed the name as it was handed in
 * @param attempt the id of the one attempt that is meant; absent for all under that name, now and later
 * @param pupil as the class list has it; empty to take an assignment back
 */
public record Assignment(int edit, String typed, OptionalLong attempt, long classId, String pupil) implements Note {
    /**
     * In place of a class's id, this says that an attempt could be more than one pupil's. It keeps that attempt apart where
     * one of those pupils is no longer known, as in a file with only one class.
     */
    private static final long IN_DOUBT = -1;

    public Assignment {
        typed = Names.ofPupil(typed);
        pupil = Names.tidy(pupil);
    }

    public static Assignment doubting(Attempt attempt) {
        return new Assignment(0, attempt.name(), OptionalLong.of(attempt.sheet().id()), IN_DOUBT, "");
    }

    public boolean isDoubt() {
        return classId == IN_DOUBT;
    }
}
