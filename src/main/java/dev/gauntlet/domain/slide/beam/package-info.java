/** Bidirectional beam search for sliding-tile puzzles, guided by two-tile pattern databases. */
@NullMarked
package dev.gauntlet.domain.slide.beam;

import org.jspecify.annotations.NullMarked;
