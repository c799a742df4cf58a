/** Running other people's programs: starting, fencing, limiting and ending them. It knows nothing of Nim. */
@NullMarked
package org.nimscope.process;

import org.jspecify.annotations.NullMarked;
