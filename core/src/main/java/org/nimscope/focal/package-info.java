/** The 1970 PDP-8 game: a key in, paper out. */
@NullMarked
package org.nimscope.focal;

import org.jspecify.annotations.NullMarked;
