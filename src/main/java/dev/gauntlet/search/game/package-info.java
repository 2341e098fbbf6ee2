/** Game-tree searches over any two-player game: minimax, alpha-beta and MCTS. */
@NullMarked
package dev.gauntlet.search.game;

import org.jspecify.annotations.NullMarked;
