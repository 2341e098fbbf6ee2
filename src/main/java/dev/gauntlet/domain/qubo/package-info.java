/**
 * The domain {@code qubo}: its judge, generator and text output. The sub-packages hold the file
 * formats, the Pokémon model, the solvers and their Metropolis kernels.
 */
@NullMarked
package dev.gauntlet.domain.qubo;

import org.jspecify.annotations.NullMarked;
