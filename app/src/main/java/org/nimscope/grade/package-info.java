/** Marking students' programs: the boards that all get, each student's marks, and the ways to hand them out. */
@NullMarked
package org.nimscope.grade;

import org.jspecify.annotations.NullMarked;
