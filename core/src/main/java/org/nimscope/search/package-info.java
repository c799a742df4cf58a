/** Who wins a whole board of any game: by a search of its moves, unless the game has a formula of its own. */
@NullMarked
package org.nimscope.search;

import org.jspecify.annotations.NullMarked;
