/** IDA* for sliding-tile puzzles, with a fast version that expands states in batches. */
@NullMarked
package dev.gauntlet.domain.slide.ida;

import org.jspecify.annotations.NullMarked;
