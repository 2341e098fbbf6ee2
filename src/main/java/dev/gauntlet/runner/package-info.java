/**
 * Runs batches: hands runs to worker JVMs, enforces limits from outside, has answers judged, and
 * commits the rows. Uses {@code experiment}, {@code worker} and {@code results}.
 */
@NullMarked
package dev.gauntlet.runner;

import org.jspecify.annotations.NullMarked;
