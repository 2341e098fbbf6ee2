package dev.gauntlet.results;

import dev.gauntlet.capability.Attachment;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All that is stored about a run.
 *
 * @param row its row
 * @param answer its answer, accepted or not
 * @param metrics its metrics, by name
 * @param trace its improvements
 * @param attachments its standard error and its pictures
 */
public record FinishedRun(
    RunRow row,
    Optional<String> answer,
    Map<String, Double> metrics,
    List<Improvement> trace,
    List<Attachment> attachments) {
  /** A run with no attachments. */
  public FinishedRun(
      RunRow row, Optional<String> answer, Map<String, Double> metrics, List<Improvement> trace) {
    this(row, answer, metrics, trace, List.of());
  }
}
