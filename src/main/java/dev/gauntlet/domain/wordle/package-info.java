/**
 * The domain {@code wordle}: its judge, its solvers and their text output. The sub-packages hold
 * the file formats and the search algorithms.
 */
@NullMarked
package dev.gauntlet.domain.wordle;

import org.jspecify.annotations.NullMarked;
