/** Other programs as players: games between them, with every move marked. */
@NullMarked
package org.nimscope.referee;

import org.jspecify.annotations.NullMarked;
