/** Drills and set work: the boards, one pupil's answers, their marks, and the names that they are handed in under. */
@NullMarked
package org.nimscope.setwork;

import org.jspecify.annotations.NullMarked;
