/**
 * The domain {@code uttt}, Ultimate Tic-Tac-Toe: its file formats, judge and generator. Here and in
 * the sub-packages, a move is the number {@code 9 * board + square}.
 */
@NullMarked
package dev.gauntlet.domain.uttt;

import org.jspecify.annotations.NullMarked;
