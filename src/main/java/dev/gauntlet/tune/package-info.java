/**
 * Races the settings of a solver, and confirms the winner. It may use all of the harness but {@code
 * report} and {@code cli}.
 */
@NullMarked
package dev.gauntlet.tune;

import org.jspecify.annotations.NullMarked;
