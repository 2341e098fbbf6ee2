package dev.gauntlet.analysis.compare;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Finds what makes a comparison unfair: different limits, data, options or machines, or a failed
 * judge.
 */
final class ComparisonWarnings {

  private ComparisonWarnings() {}

  static List<String> of(Comparison comparison) {
    List<SolverResults> solvers = comparison.solvers();
    List<String> warnings = new ArrayList<>();
    for (Setting limit : Setting.with(Setting.Trait.DEFINES_RUNS)) {
      difference(
              solvers,
              "the limits differ",
              solver -> limit + " " + solver.definition().setting(limit).orElse("none"))
          .ifPresent(warnings::add);
    }
    for (PairedResult result : comparison.results()) {
      SolverPair pair = result.pair();
      long unpaired =
          (long) pair.solver().instanceCount()
              + pair.baseline().instanceCount()
              - 2L * pair.instanceCount();
      if (unpaired > 0) {
        warnings.add(
            "the data differs: %s and the baseline do not share %s, left out of their verdict"
                .formatted(pair.solver().label(), Numbers.counted(unpaired, "instance")));
      }
    }
    difference(solvers, "the domain's options differ", ComparisonWarnings::domainOptions)
        .ifPresent(warnings::add);
    for (SolverResults solver : solvers) {
      long unjudged =
          solver.trials().stream()
              .filter(trial -> trial.result().status() == Status.JUDGE_FAILED)
              .count();
      if (unjudged > 0) {
        warnings.add(
            "the judge failed on %s of %s, counted as the solver's failures"
                .formatted(Numbers.counted(unjudged, "run"), solver.label()));
      }
    }
    difference(solvers, "the machines differ", solver -> String.join(" and ", solver.machines()))
        .ifPresent(warnings::add);
    comparison.results().forEach(result -> timing(result.pair()).ifPresent(warnings::add));
    return warnings;
  }

  /** Warns of a difference in time that may be the machine's. */
  private static Optional<String> timing(SolverPair pair) {
    if (!pair.timing().isInDoubt() || EffortChange.ofTime(pair).isPresent()) {
      return Optional.empty();
    }
    double cpu = pair.ratio("cpu_ms").value();
    return Optional.of(
        "%s took %s times the baseline's wall time%s, but they ran at different times, so this may be the machine's doing; %s"
            .formatted(
                Names.shortened(pair.solver().label()),
                Numbers.significant(pair.ratio("wall_ms").value(), 3),
                Double.isNaN(cpu)
                    ? ""
                    : " and " + Numbers.significant(cpu, 3) + " times its CPU time",
                pair.timing().basis() == Timing.Basis.SAME_VERSION
                    ? "their stored commands and files are identical"
                    : "'compare --rerun' times them in turns"));
  }

  private static String domainOptions(SolverResults solver) {
    return solver.sets().stream()
        .map(set -> new TreeMap<>(set.source().rules()).toString())
        .distinct()
        .sorted()
        .collect(joining(" and "));
  }

  /**
   * Returns a line that lists the solvers for each value of a condition, or nothing if the
   * condition has the same value for all solvers.
   */
  private static Optional<String> difference(
      List<SolverResults> solvers, String heading, Function<SolverResults, String> condition) {
    Map<String, String> labels =
        solvers.stream()
            .filter(solver -> !solver.trials().isEmpty())
            .collect(
                groupingBy(
                    condition,
                    LinkedHashMap::new,
                    Collectors.mapping(SolverResults::label, joining(", "))));
    return labels.size() < 2
        ? Optional.empty()
        : Optional.of(
            labels.entrySet().stream()
                .map(each -> each.getKey() + " for " + Names.shortened(each.getValue()))
                .collect(joining("; ", heading + ": ", "")));
  }
}
