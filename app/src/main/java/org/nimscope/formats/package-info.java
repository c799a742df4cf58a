/** What people type and what files hold: moves, boards, records, links and JSON. */
@NullMarked
package org.nimscope.formats;

import org.jspecify.annotations.NullMarked;
