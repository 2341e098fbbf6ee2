/**
 * Shortest-path searches that know no puzzle, and their primitive tables and queues. Each works on
 * a {@link dev.gauntlet.api.StateSpace} and counts a generated successor as a node. Uses {@code
 * api} alone.
 */
@NullMarked
package dev.gauntlet.search;

import org.jspecify.annotations.NullMarked;
