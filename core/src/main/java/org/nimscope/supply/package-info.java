/** Getting a table within a budget of time and memory. Start at {@code Supply}, then {@code TableMaker}. */
@NullMarked
package org.nimscope.supply;

import org.jspecify.annotations.NullMarked;
