/** Sentences for users, in their language, and users' own text made safe to show. */
@NullMarked
package org.nimscope.words;

import org.jspecify.annotations.NullMarked;
