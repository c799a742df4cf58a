/** Students' programs as they were handed in: finding them, compiling them once, and asking them for a move. */
@NullMarked
package org.nimscope.submission;

import org.jspecify.annotations.NullMarked;
