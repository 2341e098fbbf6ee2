/** Admissible heuristics for sliding-tile puzzles, and the state space that updates them. */
@NullMarked
package dev.gauntlet.domain.slide.heuristic;

import org.jspecify.annotations.NullMarked;
