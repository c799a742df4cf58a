/** Nim's family, a file for each game. {@link org.nimscope.heapgame.HeapGames} gives them by name. */
@NullMarked
package org.nimscope.heapgame;

import org.jspecify.annotations.NullMarked;
