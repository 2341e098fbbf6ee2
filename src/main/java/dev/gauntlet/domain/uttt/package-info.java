/**
 * The domain {@code uttt}, Ultimate Tic-Tac-Toe: its files, judge, bitboards and evaluations. In
 * this package a move is 9 times its board plus its place. It may use {@code api}, {@code text} and
 * {@code search}.
 */
@NullMarked
package dev.gauntlet.domain.uttt;

import org.jspecify.annotations.NullMarked;
