/** The scores that a later batch takes from an earlier results folder. */
@NullMarked
package dev.gauntlet.results.scores;

import org.jspecify.annotations.NullMarked;
