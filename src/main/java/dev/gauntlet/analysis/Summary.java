package dev.gauntlet.analysis;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.api.Contest;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.Status;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;

/** One solver's figures over a section. Each trial counts once, by its best attempt. */
public final class Summary {
  private final Section section;
  private final Entrant entrant;
  private final List<Trial> solved;
  private final Map<Status, Long> counts;
  private final List<Contest.Standing> standings;
  private final double settledShare;
  private final double violations;
  private final double meanShortfall;
  private final double wallMs;

  Summary(Section section, Entrant entrant) {
    this.section = section;
    this.entrant = entrant;
    solved = entrant.trials().stream().filter(Trial::solved).toList();
    counts =
        entrant.trials().stream().collect(groupingBy(trial -> trial.result().status(), counting()));
    standings =
        entrant.sets().stream()
            .filter(
                set -> set.contest() && entrant.archive().domain(set.source().domain()).isPresent())
            .flatMap(
                set ->
                    Submission.standing(entrant.archive(), set.source(), entrant.solver()).stream())
            .toList();
    settledShare =
        (double) entrant.trials().stream().filter(section.bestSeen()::isSettledBy).count()
            / (double) expected();
    violations = Known.sum(solved.stream().mapToDouble(trial -> trial.result().violations()));
    meanShortfall = Known.mean(solved, this::shortfall);
    wallMs = total(Cost::wallMs);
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
    return solved.stream().filter(trial -> trial.proven() && isBestSeen(trial)).count();
  }

  /** The answers that no solver in the section beats. */
  public long best() {
    return solved.stream().filter(this::isBestSeen).count();
  }

  private boolean isBestSeen(Trial trial) {
    return !Suspicions.clearlyBeats(
        section.bestSeen().on(trial), trial.result(), trial.instance().sense());
  }

  /** The answers that reach the best known score, or NaN if the section has none. */
  public double hits() {
    Predicate<Trial> hits =
        trial ->
            trial.result().violations() == 0
                && trial
                    .instance()
                    .sense()
                    .reaches(trial.result().score(), section.bestKnown(trial));
    return section.hasBestKnown() ? (double) solved.stream().filter(hits).count() : Double.NaN;
  }

  /** The mean gap of its answers to the best known scores, in percent. */
  public double meanGap() {
    return Known.mean(
        solved.stream()
            .mapToDouble(
                trial ->
                    Gap.percent(
                        trial.result().score(),
                        section.bestKnown(trial),
                        trial.instance().sense())));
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
    return Known.mean(
        entrant.trials(), trial -> entrant.archive().metrics().of(metric, trial.best()));
  }

  public double totalScore() {
    return Known.sum(solved.stream().mapToDouble(trial -> trial.result().score()));
  }

  public double meanScore() {
    return totalScore() / solved.size();
  }

  public double violations() {
    return violations;
  }

  /** The wall time of all attempts. */
  public double wallMs() {
    return wallMs;
  }

  /** A cost over all attempts, failed ones included. */
  public double total(ToDoubleFunction<Cost> figure) {
    return Known.sum(entrant.trials().stream().mapToDouble(trial -> trial.total(figure)));
  }

  /** Over the attempts whose nodes and time are both known. */
  public double nodesPerSecond() {
    Predicate<Cost> isKnown = cost -> Double.isFinite(cost.nodes() + cost.wallMs());
    double ms = total(cost -> isKnown.test(cost) ? cost.wallMs() : 0);
    return ms > 0
        ? Math.rint(1000 * total(cost -> isKnown.test(cost) ? cost.nodes() : 0) / ms)
        : Double.NaN;
  }

  public double peakMb() {
    return Known.max(
        entrant.trials().stream()
            .mapMultiToDouble(
                (trial, peaks) ->
                    trial.attempts().forEach(run -> peaks.accept(run.cost().peakMb()))));
  }

  /** What its exported answers would earn, for each set that is a contest. */
  public List<Contest.Standing> standings() {
    return standings;
  }

  public double points() {
    return Known.sum(standings.stream().mapToDouble(Contest.Standing::points));
  }

  double settledShare() {
    return settledShare;
  }

  double meanViolations() {
    return violations() / solved.size();
  }

  double meanShortfall() {
    return meanShortfall;
  }

  private double shortfall(Trial trial) {
    return isBestSeen(trial)
        ? 0
        : trial
            .instance()
            .sense()
            .shortfall(trial.result().score(), section.bestSeen().on(trial).score());
  }
}
