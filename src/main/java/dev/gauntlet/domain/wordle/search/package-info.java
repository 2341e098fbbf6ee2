/**
 * The algorithms behind the Wordle solvers: the feedback table, greedy rules, and branch and bound.
 * A secret is an index into the answers of the lexicon, and a guess is an index into its guesses. A
 * <i>candidate</i> is a secret that is still possible, and a <i>bucket</i> is the candidates that
 * give one guess the same feedback.
 */
@NullMarked
package dev.gauntlet.domain.wordle.search;

import org.jspecify.annotations.NullMarked;
