/** Sentences for users, in their language; the labels of enums; and users' own text made safe to show. */
@NullMarked
package org.nimscope.words;

import org.jspecify.annotations.NullMarked;
