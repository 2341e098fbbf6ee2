package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The solvers of a section in the order of its {@link Criteria}.
 *
 * <p>Solvers are ranked on the instances that all of them have run, so that an unfinished batch
 * favours nobody. If including a solver would leave fewer than half of the instances, that solver
 * is listed last, with no rank. So is one that was stopped for its crashes, and one that ran under
 * other limits than the rest.
 */
public final class Ranking {
  private final Section section;
  private final Criteria criteria;
  private final List<String> warnings = new ArrayList<>();
  private final List<Summary> summaries = new ArrayList<>();
  private int[] instanceIds;

  static Ranking of(Section section, Optional<Measure> given) {
    return new Ranking(section, given);
  }

  private Ranking(Section section, Optional<Measure> given) {
    this.section = section;
    List<SolverResults> solvers = section.solvers();
    criteria =
        new Criteria(
            given.orElseGet(() -> storedMeasure(solvers, warnings::add)),
            solvers,
            section.references());
    EqualLimits comparable = new EqualLimits(solvers);
    List<SolverResults> mostCompleteFirst =
        comparable.solvers().stream()
            .sorted(Comparator.comparingInt(solver -> -solver.instanceCount()))
            .toList();
    instanceIds = mostCompleteFirst.get(0).instanceIds().toArray();
    Set<SolverResults> ranked = new HashSet<>();
    for (SolverResults solver : mostCompleteFirst) {
      int[] shared = IntStream.of(instanceIds).filter(solver::hasRun).toArray();
      boolean isWorthNarrowing =
          2 * shared.length >= mostCompleteFirst.get(0).instanceCount() && !hasOnlyCrashed(solver);
      if (shared.length > 0 && (shared.length == instanceIds.length || isWorthNarrowing)) {
        instanceIds = shared;
        ranked.add(solver);
      }
    }
    for (List<SolverResults> tied :
        criteria.order(solvers.stream().filter(ranked::contains).toList(), instanceIds)) {
      OptionalInt rank = OptionalInt.of(summaries.size() + 1);
      tied.forEach(solver -> summaries.add(new Summary(section, solver, rank, instanceIds)));
    }
    solvers.stream()
        .filter(solver -> !ranked.contains(solver))
        .forEach(
            solver ->
                summaries.add(
                    new Summary(
                        section, solver, OptionalInt.empty(), solver.instanceIds().toArray())));
    if (ranked.stream().anyMatch(solver -> solver.instanceCount() > instanceIds.length)) {
      warnings.add(
          "the ranking covers only the %s that all ranked solvers have run"
              .formatted(Numbers.counted(instanceIds.length, "instance")));
    }
    List<String> seeds =
        ranked.stream().map(SolverResults::seeds).distinct().sorted().map(String::valueOf).toList();
    if (seeds.size() > 1) {
      warnings.add(
          "the solvers ran with different numbers of seeds (%s), so some means are less sure"
              .formatted(String.join(", ", seeds)));
    }
    comparable.warnings().forEach(warnings::add);
    warnings.addAll(ResultWarnings.in(section));
  }

  private static boolean hasOnlyCrashed(SolverResults solver) {
    return solver.trials().stream().allMatch(trial -> trial.result().status() == Status.CRASHED);
  }

  /**
   * The measure that the given solvers were run with. If that measure names a metric that none of
   * the solvers has, the default measure is returned.
   */
  static Measure storedMeasure(List<SolverResults> solvers, Consumer<String> warnings) {
    try {
      return Analysis.storedMeasure(solvers)
          .foundIn(solvers.stream().map(SolverResults::folder).collect(toSet()));
    } catch (InputException e) {
      warnings.accept("ranked by the relative score, because --rank-by names an " + e.getMessage());
      return Measure.RELATIVE;
    }
  }

  public Section section() {
    return section;
  }

  public Criteria criteria() {
    return criteria;
  }

  /** The ids of the instances that the ranking covers, in order. */
  public int[] instanceIds() {
    return instanceIds.clone();
  }

  /** One summary for each solver, the best first. */
  public List<Summary> summaries() {
    return Collections.unmodifiableList(summaries);
  }

  /** The solvers that have a rank, the best first. */
  public List<SolverResults> ranked() {
    return summaries.stream()
        .filter(summary -> summary.rank().isPresent())
        .map(Summary::solver)
        .toList();
  }

  /**
   * The solvers in the order in which the user listed them. Each ranked solver has only the trials
   * that the ranking covers.
   */
  public List<SolverResults> coveredResults() {
    Set<SolverResults> ranked = new HashSet<>(ranked());
    return section.solvers().stream()
        .map(
            solver ->
                ranked.contains(solver) && solver.instanceCount() > instanceIds.length
                    ? solver.only(
                        trial -> Arrays.binarySearch(instanceIds, trial.instanceId()) >= 0)
                    : solver)
        .toList();
  }

  /** What the reader must know before trusting the ranking. */
  public List<String> warnings() {
    return Collections.unmodifiableList(warnings);
  }
}
