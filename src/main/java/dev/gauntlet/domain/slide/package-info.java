/**
 * Sliding-tile puzzles with walls, as in Google's DevQuiz 2011 and Korf's fifteen-puzzles: their
 * files, judge, heuristics and solvers. Uses {@code api} and {@code search}.
 */
@NullMarked
package dev.gauntlet.domain.slide;

import org.jspecify.annotations.NullMarked;
