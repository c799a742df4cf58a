/** The sweep with a word for each row of boards that differ in their top pair. Start at {@code RowSweep}. */
@NullMarked
package org.nimscope.table.sweep.rows;

import org.jspecify.annotations.NullMarked;
