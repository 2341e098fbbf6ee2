/** The shortest-path solvers for grid maps. */
@NullMarked
package dev.gauntlet.domain.grid.solver;

import org.jspecify.annotations.NullMarked;
