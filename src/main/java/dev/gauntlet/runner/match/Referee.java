package dev.gauntlet.runner.match;

import java.io.IOException;

/** Plays the games of a match, and says who has won each. Safe for several threads. */
interface Referee {
  GameOutcome play(PlannedGame plan) throws IOException;
}
