/** The sweep, the numbering of boards and the table file. Not exported: the solver is the way in. */
@NullMarked
package org.nimscope.table;

import org.jspecify.annotations.NullMarked;
