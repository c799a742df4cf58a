/** One class for each command, and drawing for the terminal. */
@NullMarked
package org.nimscope.cli;

import org.jspecify.annotations.NullMarked;
