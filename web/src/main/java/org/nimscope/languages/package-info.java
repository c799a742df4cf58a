/** Runs in the build, and is not part of the product: it compiles the translations. */
@NullMarked
package org.nimscope.languages;

import org.jspecify.annotations.NullMarked;
