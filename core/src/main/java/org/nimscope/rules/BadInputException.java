package org.nimscope.rules;

import java.util.Optional;

/** Input that cannot be used. The message is one line, fit to show to whoever gave the input. */
public final class BadInputException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** Makes the exception from a message that names the cause and, where there is one, the mend. */
    public BadInputException(String message) {
        super(message);
    }

    /** Throws the objection, if there is one. */
    public static void refuse(Optional<String> objection) {
        if (objection.isPresent()) {
            throw new BadInputException(objection.get());
        }
    }
}
