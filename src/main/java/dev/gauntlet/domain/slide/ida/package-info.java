/** IDA* for slide puzzles. */
@NullMarked
package dev.gauntlet.domain.slide.ida;

import org.jspecify.annotations.NullMarked;
