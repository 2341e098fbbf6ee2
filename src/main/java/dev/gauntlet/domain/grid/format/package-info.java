/**
 * The file formats of maps and queries. {@link dev.gauntlet.domain.grid.format.GridFormats} lists
 * them.
 */
@NullMarked
package dev.gauntlet.domain.grid.format;

import org.jspecify.annotations.NullMarked;
