/** Boards of sliding-tile puzzles: their shape, goals, notation, solvability and scrambling. */
@NullMarked
package dev.gauntlet.domain.slide.board;

import org.jspecify.annotations.NullMarked;
