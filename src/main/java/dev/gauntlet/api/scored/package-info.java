/** The instances of the domain {@code scored}. It may use {@code api}. */
@NullMarked
package dev.gauntlet.api.scored;

import org.jspecify.annotations.NullMarked;
