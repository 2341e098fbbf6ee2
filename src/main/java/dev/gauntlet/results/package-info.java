/** The values that a results folder stores: runs, games and instances. */
@NullMarked
package dev.gauntlet.results;

import org.jspecify.annotations.NullMarked;
