package dev.gauntlet.analysis;

import static java.util.Comparator.comparingDouble;

import java.util.Comparator;
import java.util.List;

/**
 * The solvers of a section, the best first: by the share of instances settled, then violations,
 * then how far their scores fall short of the best seen, then time.
 *
 * @param section what was ranked
 * @param summaries one for each solver
 * @param warnings what the reader must know before trusting them
 */
public record Ranking(Section section, List<Summary> summaries, List<String> warnings) {
  private static final Comparator<Summary> BEST_FIRST =
      comparingDouble((Summary summary) -> -summary.settledShare())
          .thenComparingDouble(Summary::meanViolations)
          .thenComparingDouble(Summary::meanShortfall)
          .thenComparingDouble(summary -> summary.cost().wallMs() / summary.expected());

  static Ranking of(Section section) {
    return new Ranking(
        section,
        section.entrants().stream()
            .map(entrant -> new Summary(section, entrant))
            .sorted(BEST_FIRST)
            .toList(),
        ResultWarnings.in(section));
  }
}
