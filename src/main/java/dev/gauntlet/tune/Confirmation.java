package dev.gauntlet.tune;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Comparison;
import java.util.Optional;

/**
 * How the winner of a race fared against the default.
 *
 * @param study their results
 * @param comparison the paired test, unless they played a match
 * @param verdict 1 if the winner is better, -1 if it is worse, 0 if that cannot be told
 * @param flags what enters the winner, or the default if that is better
 */
public record Confirmation(
    Analysis study, Optional<Comparison> comparison, int verdict, String flags) {}
