/** Additive pattern databases for sliding-tile puzzles: how they are indexed, built and read. */
@NullMarked
package dev.gauntlet.domain.slide.pattern;

import org.jspecify.annotations.NullMarked;
