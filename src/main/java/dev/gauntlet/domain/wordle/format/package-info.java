/**
 * The readers of word lists, one class per format. {@code PuzzleReader} turns the lists into
 * instances.
 */
@NullMarked
package dev.gauntlet.domain.wordle.format;

import org.jspecify.annotations.NullMarked;
