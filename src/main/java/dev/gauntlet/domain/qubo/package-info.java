/**
 * The domain {@code qubo}: its formats, the Pokémon model, its judge and its solvers. The solvers
 * share one form of an instance, {@code Ising}. It may use {@code api} and {@code text}.
 */
@NullMarked
package dev.gauntlet.domain.qubo;

import org.jspecify.annotations.NullMarked;
