package dev.gauntlet.analysis.compare;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The entries of a history in one domain, each compared with the one before.
 *
 * @param criteria what the scores are compared by
 * @param rows a row for each entry, the oldest first
 */
public record Trend(Criteria criteria, List<Trend.Row> rows) {
  /** The ways in which a solver can differ from its predecessor. */
  public enum Kind {
    BETTER,
    WORSE,
    FASTER,
    SLOWER,
    FEWER_NODES,
    MORE_NODES;

    public boolean isLoss() {
      return this == WORSE || this == SLOWER || this == MORE_NODES;
    }

    @Override
    public String toString() {
      return Names.typed(this).replace('-', ' ');
    }
  }

  /**
   * A change from the predecessor.
   *
   * @param kind what has changed
   * @param ratio the new effort divided by the old one; NaN for a change of score
   * @param evidence what shows it, in words
   */
  public record Change(Kind kind, double ratio, String evidence) {
    private static Change of(EffortChange change) {
      Kind kind =
          change.evidence() == EffortChange.Evidence.NODES
              ? (change.isLoss() ? Kind.MORE_NODES : Kind.FEWER_NODES)
              : (change.isLoss() ? Kind.SLOWER : Kind.FASTER);
      return new Change(kind, change.ratio(), change.grounds());
    }
  }

  /**
   * An entry with its changes.
   *
   * @param entry the entry
   * @param before its predecessor, if it has one
   * @param changes the changes from the predecessor that are shown to be real
   * @param suspect a change in time that may be the machine's, if time shows no change
   */
  public record Row(
      History.Entry entry,
      Optional<History.Entry> before,
      List<Change> changes,
      Optional<EffortChange> suspect) {
    /** The geometric mean of a cost over the trials that do not fail, or NaN. */
    public double typical(CostColumn column, References references) {
      return Math.exp(
          NanStatistics.mean(
              entry.solver().trials(),
              trial ->
                  references.isFailure(trial) || trial.cost().get(column) <= 0
                      ? Double.NaN
                      : Math.log(trial.cost().get(column))));
    }

    /** The value of a level of the ranking, over all instances of the entry. */
    public double value(Criterion level) {
      return level.value(entry.solver(), entry.solver().instanceIds().toArray());
    }

    public long solved() {
      return entry.solver().trials().stream().filter(Trial::isSolved).count();
    }

    /**
     * Why nothing, or no time, can be told from the predecessor; empty if there is no such reason.
     */
    public Optional<String> remark() {
      SolverResults solver = entry.solver();
      return before
          .map(History.Entry::solver)
          .flatMap(
              other -> {
                if (!solver.hadSameLimitsAs(other)) {
                  return Optional.of("other limits");
                }
                if (solver.isSameVersionAs(other)) {
                  return Optional.of("same version");
                }
                return solver.hadSameProcessorAs(other)
                    ? suspect.map(any -> "time in doubt")
                    : Optional.of("other processor or jobs");
              });
    }
  }

  /**
   * Compares each entry of a domain with its predecessor, unless their limits differ.
   *
   * @param reruns the pair of a fresh, alternating run of an entry and its predecessor, for the
   *     entries that have one
   */
  public static Trend of(
      History history,
      Criteria criteria,
      String domain,
      Optional<Tolerance> tolerance,
      Map<History.Entry, SolverPair> reruns) {
    Map<History.Entry, History.Entry> predecessors = history.predecessors();
    List<History.Entry> entries =
        history.entries().stream().filter(entry -> entry.solver().domain().equals(domain)).toList();
    Map<History.Entry, SolverPair> pairs = new LinkedHashMap<>();
    for (History.Entry entry : entries) {
      History.Entry before = predecessors.get(entry);
      if (before != null && entry.solver().hadSameLimitsAs(before.solver())) {
        pairs.put(
            entry,
            new SolverPair(
                entry.solver(),
                before.solver(),
                criteria.forPair(entry.solver(), before.solver()),
                entry.solver().instanceIds(),
                tolerance));
      }
    }
    List<SolverPair> all = List.copyOf(pairs.values());
    Map<SolverResults, PairedResult> results =
        PairedResult.of(all).stream()
            .collect(toMap(result -> result.pair().solver(), result -> result));
    TimeSteps steps = new TimeSteps(all);
    List<Row> rows = new ArrayList<>();
    for (History.Entry entry : entries) {
      Optional<History.Entry> before = Optional.ofNullable(predecessors.get(entry));
      PairedResult result = results.get(entry.solver());
      rows.add(
          result == null
              ? new Row(entry, before, List.of(), Optional.empty())
              : row(entry, before, result, steps, Optional.ofNullable(reruns.get(entry))));
    }
    return new Trend(criteria, rows);
  }

  private static Row row(
      History.Entry entry,
      Optional<History.Entry> before,
      PairedResult result,
      TimeSteps steps,
      Optional<SolverPair> rerun) {
    SolverPair pair = result.pair();
    Optional<EffortChange> suggested = rerun.flatMap(fresh -> fresh.timing().suggestedChange());
    // A rerun overrules a step, unless it leans the same way without a verdict of its own.
    Optional<EffortChange> step =
        steps
            .change(pair)
            .filter(
                stored ->
                    rerun.isEmpty()
                        || suggested
                            .filter(fresh -> fresh.isLoss() == stored.isLoss())
                            .isPresent());
    // A step comes first, because its ratio rests on more than two folders.
    List<EffortChange> efforts =
        Stream.concat(step.stream(), EffortChange.of(rerun.orElse(pair)).stream()).toList();
    Optional<EffortChange> suspect =
        (rerun.isPresent() ? suggested : steps.suspect(pair).or(pair.timing()::suggestedChange))
            .filter(any -> efforts.isEmpty());
    Stream<Change> changes =
        Stream.concat(efforts.stream().map(Change::of), ofRanking(result).stream());
    return new Row(
        entry,
        before,
        List.copyOf(
            changes
                .collect(
                    toMap(
                        Change::kind,
                        change -> change,
                        (first, second) -> first,
                        () -> new EnumMap<>(Kind.class)))
                .values()),
        suspect);
  }

  /**
   * The change that the ranking shows: by a verdict, or by a plain loss or gain of score. Wall time
   * and CPU time are left to {@link EffortChange}.
   */
  private static Optional<Change> ofRanking(PairedResult result) {
    Criterion level = result.tested().level();
    SolverPair pair = result.pair();
    if (result.conclusion() != Conclusion.UNDECIDED && !level.scale().isLogarithmic()) {
      return Optional.of(
          new Change(
              result.conclusion() == Conclusion.BETTER ? Kind.BETTER : Kind.WORSE,
              Double.NaN,
              level.title()));
    }
    String evidence = result.first().level().title() + " on some instances";
    if (RegressionGate.plainLossOfScore(result).isPresent()) {
      return Optional.of(new Change(Kind.WORSE, Double.NaN, evidence));
    }
    if (RegressionGate.plainLossOfScore(PairedResult.of(pair.reversed())).isPresent()) {
      return Optional.of(new Change(Kind.BETTER, Double.NaN, evidence));
    }

    return result.conclusion() != Conclusion.UNDECIDED && level.scale() == Criterion.Scale.COUNT
        ? Optional.of(
            Change.of(new EffortChange(EffortChange.Evidence.NODES, Math.exp(-pair.lead(level)))))
        : Optional.empty();
  }

  /** The levels that show the score: those of the ranking, down to the measure. */
  public List<Criterion> shownLevels() {
    return criteria.levels().subList(0, criteria.levels().indexOf(criteria.chosen()) + 1);
  }

  public String domain() {
    return rows.get(0).entry().solver().domain();
  }
}
