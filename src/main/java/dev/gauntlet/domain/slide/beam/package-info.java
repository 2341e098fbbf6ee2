/** Beam searches for slide puzzles. */
@NullMarked
package dev.gauntlet.domain.slide.beam;

import org.jspecify.annotations.NullMarked;
