/** The server's routes. It keeps no games; the pages are under resources. docs/web-api.md describes the API. */
@NullMarked
package org.nimscope.web;

import org.jspecify.annotations.NullMarked;
