/** Files that grow by whole lines, and that stay readable when a kill cuts the last line short. */
@NullMarked
package dev.gauntlet.results.lines;

import org.jspecify.annotations.NullMarked;
