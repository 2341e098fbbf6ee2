/** The instances of the domain {@code qubo}, and their builder. It may use {@code api}. */
@NullMarked
package dev.gauntlet.api.qubo;

import org.jspecify.annotations.NullMarked;
