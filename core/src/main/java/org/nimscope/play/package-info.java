/** Games and the opponents that play them. */
@NullMarked
package org.nimscope.play;

import org.jspecify.annotations.NullMarked;
