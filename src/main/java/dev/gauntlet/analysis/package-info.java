/**
 * Stored results as trials, and the ranking of solvers. {@code Criteria} defines which solver is
 * better.
 */
@NullMarked
package dev.gauntlet.analysis;

import org.jspecify.annotations.NullMarked;
