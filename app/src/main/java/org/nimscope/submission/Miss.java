package org.nimscope.submission;

/** Why a program has no good move on a board. The message is a sentence for its author. */
public final class Miss extends Exception {
    private static final long serialVersionUID = 1;

    private final Failure failure;

    public Miss(Failure failure, String sentence) {
        super(sentence, null, false, false);
        this.failure = failure;
    }

    public Failure failure() {
        return failure;
    }

    public String sentence() {
        return String.valueOf(getMessage());
    }
}
