/** The QUBO solvers. */
@NullMarked
package dev.gauntlet.domain.qubo.solver;

import org.jspecify.annotations.NullMarked;
