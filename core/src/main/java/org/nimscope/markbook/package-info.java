/** A teacher's classes over a term: their lists, whose each result is, and the table of pupils against work. */
@NullMarked
package org.nimscope.markbook;

import org.jspecify.annotations.NullMarked;
