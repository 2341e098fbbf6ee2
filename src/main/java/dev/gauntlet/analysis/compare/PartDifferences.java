package dev.gauntlet.analysis.compare;

import static java.util.Objects.requireNonNull;

import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Verdict;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Divides the difference between two solvers on one instance among the parts of their answers. */
final class PartDifferences {
  private PartDifferences() {}

  /**
   * The solver's advantage on each part. The advantages are in proportion to the differences in the
   * parts' violations if there are any, and otherwise to those in their scores. The advantages add
   * up to the difference on the whole instance. If a trial has no answer to divide, the instance is
   * one part.
   */
  static double[] of(SolverPair pair, int instanceId, double difference) {
    Map<String, List<Verdict.Valid>> ours = parts(pair.solver(), instanceId);
    Map<String, List<Verdict.Valid>> theirs = parts(pair.baseline(), instanceId);
    if (ours.isEmpty() || !ours.keySet().equals(theirs.keySet())) {
      return new double[] {difference};
    }
    Trial first = pair.solver().on(instanceId).get(0);
    Sense sense = first.instance().sense();
    ToDoubleFunction<Verdict.Valid> shortfall = part -> sense.shortfall(part.score(), 0);
    boolean hasViolations =
        Stream.of(ours, theirs)
            .flatMap(parts -> parts.values().stream())
            .flatMap(List::stream)
            .anyMatch(part -> part.violations() > 0);
    List<ToDoubleFunction<Verdict.Valid>> costs =
        hasViolations ? List.of(Verdict.Valid::violations, shortfall) : List.of(shortfall);
    for (ToDoubleFunction<Verdict.Valid> cost : costs) {
      double[] advantages =
          ours.entrySet().stream()
              .mapToDouble(
                  part ->
                      NanStatistics.mean(requireNonNull(theirs.get(part.getKey())), cost)
                          - NanStatistics.mean(part.getValue(), cost))
              .toArray();
      double sum = DoubleStream.of(advantages).sum();
      if (Math.signum(sum) == Math.signum(difference)) {
        double scale =
            sum == 0 ? 100 / Math.max(1, Math.abs(first.result().score())) : difference / sum;
        return DoubleStream.of(advantages).map(each -> each * scale).toArray();
      }
    }
    return new double[] {difference};
  }

  /** The verdicts of all seeds on each part, by the part's name. */
  private static Map<String, List<Verdict.Valid>> parts(SolverResults solver, int instanceId) {
    Map<String, List<Verdict.Valid>> parts = new LinkedHashMap<>();
    if (solver.on(instanceId).stream().allMatch(Trial::hasAnswer)) {
      for (Trial trial : solver.on(instanceId)) {
        solver
            .parts(trial)
            .forEach(
                (name, part) -> parts.computeIfAbsent(name, key -> new ArrayList<>()).add(part));
      }
    }
    return parts;
  }
}
