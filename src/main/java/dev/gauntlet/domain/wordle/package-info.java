/**
 * The domain {@code wordle}: its lists, judge and strategies. The solvers know a secret by its
 * place among the answers, and a guess by its place among the guesses. It may use {@code api} and
 * {@code text}.
 */
@NullMarked
package dev.gauntlet.domain.wordle;

import org.jspecify.annotations.NullMarked;
