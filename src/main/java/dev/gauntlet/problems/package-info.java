/** Problem sets as the harness holds them: loading, selecting, and best-known scores. */
@NullMarked
package dev.gauntlet.problems;

import org.jspecify.annotations.NullMarked;
