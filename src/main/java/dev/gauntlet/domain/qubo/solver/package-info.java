/** The QUBO solvers, and the parts of them that are not hot Metropolis loops. */
@NullMarked
package dev.gauntlet.domain.qubo.solver;

import org.jspecify.annotations.NullMarked;
