package dev.gauntlet.tune;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.stats.Conclusion;
import java.util.Optional;

/**
 * How the winner of a race did against the default settings, on instances or openings that the race
 * has not used.
 *
 * @param analysis the results of the winner and the default
 * @param comparison the paired test, unless they played a match
 * @param conclusion what the test says of the winner
 * @param isDefaultKept whether the winner lost to the default, significantly or not
 * @param flags the flags that select the winner's settings, or the default if that is kept
 */
public record Confirmation(
    Analysis analysis,
    Optional<Comparison> comparison,
    Conclusion conclusion,
    boolean isDefaultKept,
    String flags) {}
