package dev.gauntlet.analysis;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.Status;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * One solver's figures over a section, gathered in one pass. Each trial counts once, by its best
 * attempt.
 */
public final class Summary {
  private final Section section;
  private final SolverResults entrant;
  private final Map<Status, Long> counts = new EnumMap<>(Status.class);
  private final List<Contest.Standing> standings;
  private final Sum scores = new Sum();
  private final Sum violations = new Sum();
  private final Sum shortfalls = new Sum();
  private final Sum gaps = new Sum();
  private final Sum nodes = new Sum();
  private final Sum wallMs = new Sum();
  private final Sum countedMs = new Sum();
  private final Sum cpuMs = new Sum();
  private final Sum setupMs = new Sum();
  private final Sum peakMb = new Sum();
  private long settled;
  private long proven;
  private long best;
  private long hits;

  /** The values that are known; with none, its figures are NaN. */
  private static final class Sum {
    private final DoubleSummaryStatistics known = new DoubleSummaryStatistics();

    void add(double value) {
      if (Double.isFinite(value)) {
        known.accept(value);
      }
    }

    double total() {
      return known.getCount() == 0 ? Double.NaN : known.getSum();
    }

    double mean() {
      return total() / (double) known.getCount();
    }

    double max() {
      return known.getCount() == 0 ? Double.NaN : known.getMax();
    }
  }

  Summary(Section section, SolverResults entrant) {
    this.section = section;
    this.entrant = entrant;
    standings =
        entrant.sets().stream()
            .filter(
                set -> set.contest() && entrant.archive().domain(set.source().domain()).isPresent())
            .flatMap(
                set ->
                    Submission.standing(entrant.archive(), set.source(), entrant.solver()).stream())
            .toList();
    entrant.trials().forEach(this::add);
  }

  private void add(Trial trial) {
    counts.merge(trial.result().status(), 1L, Long::sum);
    settled += section.bestSeen().isSettledBy(trial) ? 1 : 0;
    Cost cost = trial.cost();
    nodes.add(cost.nodes());
    wallMs.add(cost.wallMs());
    countedMs.add(Double.isNaN(cost.nodes()) ? Double.NaN : cost.wallMs());
    cpuMs.add(cost.cpuMs());
    setupMs.add(cost.setupMs());
    peakMb.add(cost.peakMb());
    if (trial.solved()) {
      addAnswer(trial);
    }
  }

  private void addAnswer(Trial trial) {
    Sense sense = trial.instance().sense();
    double score = trial.result().score();
    Result seen = section.bestSeen().on(trial);
    boolean isBest = !ResultWarnings.clearlyBeats(seen, trial.result(), sense);
    best += isBest ? 1 : 0;
    proven += isBest && trial.proven() ? 1 : 0;
    hits += trial.isFeasible() && sense.reaches(score, section.bestKnown(trial)) ? 1 : 0;
    scores.add(score);
    violations.add(trial.result().violations());
    shortfalls.add(isBest ? 0 : sense.shortfall(score, seen.score()));
    gaps.add(Gap.percent(score, section.bestKnown(trial), sense));
  }

  public String label() {
    return entrant.label();
  }

  /** The trials that it would have if it had been run on every instance with all its seeds. */
  public long expected() {
    return (long) section.instances().size() * entrant.seeds();
  }

  /** The trials that ended so. */
  public long count(Status status) {
    return counts.getOrDefault(status, 0L);
  }

  public long notRun() {
    return expected() - entrant.trials().size();
  }

  /** The answers that it claims to be optimal, and that no other answer beats. */
  public long proven() {
    return proven;
  }

  /** The answers that no solver in the section beats. */
  public long best() {
    return best;
  }

  /** The answers that reach the best known score, or NaN if the section has none. */
  public double hits() {
    return section.hasBestKnown() ? (double) hits : Double.NaN;
  }

  /** The mean gap of its answers to the best known scores, in percent. */
  public double meanGap() {
    return gaps.mean();
  }

  /**
   * The {@link TimeToSolution} of the median instance, in milliseconds; NaN if it is not finite.
   */
  public double medianTimeToSolution() {
    double[] times = TimeToSolution.of(entrant);
    return times.length > 0 && Double.isFinite(times[times.length / 2])
        ? times[times.length / 2]
        : Double.NaN;
  }

  /** The mean of a metric over the trials that have it. */
  public double mean(String metric) {
    return NanStatistics.mean(
        entrant.trials(), trial -> entrant.archive().metrics().of(metric, trial.best()));
  }

  public double totalScore() {
    return scores.total();
  }

  public double meanScore() {
    return scores.mean();
  }

  public double violations() {
    return violations.total();
  }

  /** What all attempts took, failed ones included. The memory is the highest peak. */
  public Cost cost() {
    return new Cost(nodes.total(), wallMs.total(), cpuMs.total(), setupMs.total(), peakMb.max());
  }

  /** Over the trials whose nodes are known. */
  public double nodesPerSecond() {
    return countedMs.total() > 0 ? Math.rint(1000 * nodes.total() / countedMs.total()) : Double.NaN;
  }

  /** What its exported answers would earn, for each set that is a contest. */
  public List<Contest.Standing> standings() {
    return standings;
  }

  public double points() {
    return NanStatistics.sum(standings.stream().mapToDouble(Contest.Standing::points));
  }

  double settledShare() {
    return (double) settled / (double) expected();
  }

  double meanViolations() {
    return violations.mean();
  }

  double meanShortfall() {
    return shortfalls.mean();
  }
}
