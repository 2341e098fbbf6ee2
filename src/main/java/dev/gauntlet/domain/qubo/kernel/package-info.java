/**
 * The hot loops of the heuristic solvers: an Ising model with integer weights, and Metropolis
 * sweeps over its replicas in scalar and vector code.
 */
@NullMarked
package dev.gauntlet.domain.qubo.kernel;

import org.jspecify.annotations.NullMarked;
