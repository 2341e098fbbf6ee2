/**
 * The domain {@code grid}: shortest paths on maps. This package has its judge, generator and
 * pictures. The domain {@code chase} shares its maps and searches.
 */
@NullMarked
package dev.gauntlet.domain.grid;

import org.jspecify.annotations.NullMarked;
