/** Rules, boards and moves: immutable values, checked once when they are made. */
@NullMarked
package org.nimscope.rules;

import org.jspecify.annotations.NullMarked;
