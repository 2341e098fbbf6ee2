/**
 * The solvers of the domain {@code grid}, each of which declares one path search and its options.
 */
@NullMarked
package dev.gauntlet.domain.grid.solver;

import org.jspecify.annotations.NullMarked;
