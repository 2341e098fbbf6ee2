/** The positions and moves of the domain {@code uttt}, Ultimate Tic-Tac-Toe. */
@NullMarked
package dev.gauntlet.api.uttt;

import org.jspecify.annotations.NullMarked;
