/** IDA* for sliding-tile puzzles, with a fast version for boards that fit in one long. */
@NullMarked
package dev.gauntlet.domain.slide.ida;

import org.jspecify.annotations.NullMarked;
