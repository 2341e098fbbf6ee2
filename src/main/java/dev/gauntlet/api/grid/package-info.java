/** The maps and queries of the domain {@code grid}. It may use {@code api}. */
@NullMarked
package dev.gauntlet.api.grid;

import org.jspecify.annotations.NullMarked;
