/**
 * Ultimate Tic-Tac-Toe positions as bitboards, for fast search, and the two evaluations that are
 * not learned.
 */
@NullMarked
package dev.gauntlet.domain.uttt.bitboard;

import org.jspecify.annotations.NullMarked;
