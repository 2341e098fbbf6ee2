/** Summaries of stored results. Uses {@code results} and what that uses; names no domain. */
@NullMarked
package dev.gauntlet.analysis;

import org.jspecify.annotations.NullMarked;
