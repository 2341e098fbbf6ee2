/** Tables, charts and the HTML page. Uses {@code analysis} and what that uses; names no domain. */
@NullMarked
package dev.gauntlet.report;

import org.jspecify.annotations.NullMarked;
