/** Tuning: a race between several option values of one solver, and a test of the winner. */
@NullMarked
package dev.gauntlet.tune;

import org.jspecify.annotations.NullMarked;
