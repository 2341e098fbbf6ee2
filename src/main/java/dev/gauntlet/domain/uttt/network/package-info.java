/**
 * The learned evaluation of Ultimate Tic-Tac-Toe: a small neural network, and its training by
 * self-play.
 */
@NullMarked
package dev.gauntlet.domain.uttt.network;

import org.jspecify.annotations.NullMarked;
