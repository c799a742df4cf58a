/** A class for each theorem. They rest on the rules alone, and know of no table. Start at {@code Theorem}. */
@NullMarked
package org.nimscope.theorem;

import org.jspecify.annotations.NullMarked;
