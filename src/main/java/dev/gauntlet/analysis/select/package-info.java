/**
 * Picks values and trials out of results by name, for tables, charts and the flags {@code --where}
 * and {@code --solver}.
 */
@NullMarked
package dev.gauntlet.analysis.select;

import org.jspecify.annotations.NullMarked;
