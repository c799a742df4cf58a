package org.nimscope.setwork;

import java.util.Comparator;

/**
 * What a pupil hands in, finished or not.
 *
 * @param name as the pupil typed it
 */
public record Result(String name, Sheet sheet, Correction correction) {
    /**
     * What the teacher has made of a result's row. It travels in a copy of the result, so it is kept and merged as
     * results are.
     *
     * @param number counts the teacher's changes; the latest holds
     * @param name empty to keep the pupil's own
     */
    public record Correction(int number, String name, boolean removed) {
        public static final Correction NONE = new Correction(0, "", false);

        static final Comparator<Correction> EARLIEST_FIRST = Comparator.comparingInt(Correction::number)
                .thenComparing(Correction::removed)
                .thenComparing(Correction::name);

        public Correction {
            name = name.isEmpty() ? name : Names.ofPupil(name);
        }
    }

    public Result {
        name = Names.ofPupil(name);
    }

    public Result(String name, Sheet sheet) {
        this(name, sheet, Correction.NONE);
    }

    public String shownName() {
        return correction.name().isEmpty() ? name : correction.name();
    }

    public Result renamed(String newName) {
        return new Result(
                name, sheet, new Correction(correction.number() + 1, Names.ofPupil(newName), correction.removed()));
    }

    public Result removed(boolean removed) {
        return new Result(name, sheet, new Correction(correction.number() + 1, correction.name(), removed));
    }
}
