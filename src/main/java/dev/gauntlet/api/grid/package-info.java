/** The instances of the domain {@code grid}: maps, cells and queries. */
@NullMarked
package dev.gauntlet.api.grid;

import org.jspecify.annotations.NullMarked;
