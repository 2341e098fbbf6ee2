/** The positions and moves of the domain {@code uttt}. It may use {@code api}. */
@NullMarked
package dev.gauntlet.api.uttt;

import org.jspecify.annotations.NullMarked;
