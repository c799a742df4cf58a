/** The 1955 console: a press in, scope and typewriter out. It keeps the memo's words: group, n and m. */
@NullMarked
package org.nimscope.whirlwind;

import org.jspecify.annotations.NullMarked;
