/** Verdicts on boards. Start at {@link org.nimscope.solver.Solver}. */
@NullMarked
package org.nimscope.solver;

import org.jspecify.annotations.NullMarked;
