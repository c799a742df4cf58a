/** Explanations, hints, review, drills and maps, as data that the terminal and the pages lay out. */
@NullMarked
package org.nimscope.tutor;

import org.jspecify.annotations.NullMarked;
