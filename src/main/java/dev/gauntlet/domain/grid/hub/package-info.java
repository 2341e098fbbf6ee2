/**
 * Shortest paths by look-up: a graph of the corners of a map's obstacles, and hub labels over it.
 */
@NullMarked
package dev.gauntlet.domain.grid.hub;

import org.jspecify.annotations.NullMarked;
