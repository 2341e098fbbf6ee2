package dev.gauntlet.tune;

import dev.gauntlet.stats.Conclusion;

/**
 * How the winner of a search did against the baseline.
 *
 * @param untouched what the search had not used: "instances", "openings" or "seeds"
 * @param tables the results, for a terminal
 * @param conclusion what the test says of the winner
 * @param hasLost whether the winner was behind, significantly or not
 */
record Confirmation(String untouched, String tables, Conclusion conclusion, boolean hasLost) {}
