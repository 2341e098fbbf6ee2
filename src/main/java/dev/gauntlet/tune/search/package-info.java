/**
 * The search of a tuning: Bayesian optimisation with racing. It chooses the candidates of each
 * stage from the merits measured so far. It runs nothing itself, and the same merits always give
 * the same choices.
 */
@NullMarked
package dev.gauntlet.tune.search;

import org.jspecify.annotations.NullMarked;
