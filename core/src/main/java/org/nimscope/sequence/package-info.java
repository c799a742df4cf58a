/** The Grundy values of a game's single heaps: by a formula, or worked out one by one until a period is proved. */
@NullMarked
package org.nimscope.sequence;

import org.jspecify.annotations.NullMarked;
