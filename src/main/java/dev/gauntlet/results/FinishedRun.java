package dev.gauntlet.results;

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
 */
public record FinishedRun(
    RunRow row, Optional<String> answer, Map<String, Double> metrics, List<Improvement> trace) {}
