/**
 * Paired comparisons of solvers: whether a difference in the ranking is real, and the regression
 * gate.
 */
@NullMarked
package dev.gauntlet.analysis.compare;

import org.jspecify.annotations.NullMarked;
