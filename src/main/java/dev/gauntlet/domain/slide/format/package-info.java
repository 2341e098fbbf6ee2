/** The readers of sliding-tile problem files, one for each format. */
@NullMarked
package dev.gauntlet.domain.slide.format;

import org.jspecify.annotations.NullMarked;
