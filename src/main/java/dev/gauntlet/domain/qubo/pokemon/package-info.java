/** The Pokémon battle model, which turns opponents and rules into a QUBO. */
@NullMarked
package dev.gauntlet.domain.qubo.pokemon;

import org.jspecify.annotations.NullMarked;
