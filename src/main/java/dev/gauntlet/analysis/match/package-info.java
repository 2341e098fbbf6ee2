/** Comparing the players of matches with a baseline, within a folder or across several. */
@NullMarked
package dev.gauntlet.analysis.match;

import org.jspecify.annotations.NullMarked;
