/**
 * Checks a claimed set of lost boards against the rules. It shares no code with the solver, so that a table can be
 * trusted without trusting what made it. Start at {@link org.nimscope.verify.Checker}.
 */
@NullMarked
package org.nimscope.verify;

import org.jspecify.annotations.NullMarked;
