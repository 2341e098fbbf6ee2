/** Playing a match: the order of games, and the refereeing of each game. */
@NullMarked
package dev.gauntlet.runner.match;

import org.jspecify.annotations.NullMarked;
