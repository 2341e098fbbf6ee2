package dev.gauntlet.analysis;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.experiment.Key;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.stats.SignedRank;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The solvers of one domain against a baseline, with Holm's correction over them. */
public final class Comparison {
  private static final List<Key> LIMITS =
      List.of(Key.TIME_LIMIT, Key.NODE_LIMIT, Key.MEMORY_LIMIT, Key.TOTAL_TIME, Key.TARGET);

  private final List<Entrant> entrants;
  private final Entrant baseline;
  private final Measure measure;
  private final List<Finding> findings;

  /**
   * What a duel shows.
   *
   * @param duel the duel
   * @param p its p-value, adjusted
   * @param verdict 1 if the solver is better, -1 if it is worse, 0 if that cannot be told
   */
  public record Finding(Duel duel, double p, int verdict) {
    /** The verdict in plain words. */
    public String words() {
      if (verdict != 0) {
        long significant =
            duel.acrossSeeds().stream().filter(test -> test.p() < Significance.LEVEL).count();
        return (verdict > 0 ? "better" : "worse")
            + (duel.pairs().size() > Duel.TOO_FEW
                ? ""
                : " (on "
                    + significant
                    + " of "
                    + duel.pairs().size()
                    + ", by Mann-Whitney across seeds)");
      }
      int units = duel.pairs().size();
      return "cannot tell yet"
          + (units == 0
              ? " (nothing in common)"
              : units <= Duel.TOO_FEW
                  ? " (too few instances)"
                  : duel.count(0) == units ? " (all tie)" : "");
    }
  }

  /** Compares on the instances that pass a test. */
  public Comparison(
      List<Entrant> entrants, Entrant baseline, Measure measure, Predicate<InstanceRow> included) {
    this.entrants = entrants;
    this.baseline = baseline;
    this.measure = measure;
    List<Duel> duels =
        entrants.stream()
            .filter(entrant -> !entrant.label().equals(baseline.label()))
            .map(entrant -> new Duel(entrant, baseline, measure, included))
            .toList();
    List<SignedRank> tests = duels.stream().map(Duel::test).toList();
    double[] adjusted = Significance.holm(tests.stream().mapToDouble(SignedRank::p).toArray());
    findings =
        IntStream.range(0, duels.size())
            .mapToObj(
                index ->
                    new Finding(
                        duels.get(index),
                        adjusted[index],
                        adjusted[index] < Significance.LEVEL ? tests.get(index).direction() : 0))
            .toList();
  }

  /**
   * One for each domain in which the baseline meets another. Of a label in several folders, the
   * first is meant.
   */
  public static List<Comparison> of(Study study, String baseline, Measure measure) {
    Map<String, Map<String, Entrant>> byDomain = new LinkedHashMap<>();
    for (Ranking ranking : study.rankings()) {
      ranking
          .section()
          .entrants()
          .forEach(
              entrant ->
                  byDomain
                      .computeIfAbsent(ranking.section().domain(), domain -> new LinkedHashMap<>())
                      .merge(entrant.label(), entrant, Entrant::plus));
    }
    List<String> labels =
        byDomain.values().stream()
            .flatMap(entrants -> entrants.values().stream())
            .flatMap(entrant -> Stream.of(entrant.solver(), entrant.label()))
            .distinct()
            .toList();
    String label = Names.find("solver", baseline, labels, each -> each);
    return byDomain.values().stream()
        .filter(entrants -> entrants.size() > 1)
        .flatMap(
            entrants ->
                entrants.values().stream()
                    .filter(
                        entrant -> entrant.label().equals(label) || entrant.solver().equals(label))
                    .limit(1)
                    .map(
                        found ->
                            new Comparison(
                                List.copyOf(entrants.values()), found, measure, any -> true)))
        .toList();
  }

  public List<Entrant> entrants() {
    return entrants;
  }

  public Entrant baseline() {
    return baseline;
  }

  public Measure measure() {
    return measure;
  }

  public List<Finding> findings() {
    return findings;
  }

  /** The same for each value of a feature, or each set. */
  public Map<String, Comparison> by(String name) {
    List<InstanceRow> instances = baseline.trials().stream().map(Trial::instance).toList();
    String feature =
        Names.find(
            "feature",
            name,
            Stream.concat(
                    instances.stream().flatMap(row -> row.features().keySet().stream()),
                    Stream.of("set"))
                .distinct()
                .toList(),
            each -> each);
    Function<InstanceRow, String> valueOf =
        row -> row.features().getOrDefault(feature, feature.equals("set") ? row.key().set() : "");
    Map<String, Comparison> groups = new LinkedHashMap<>();
    instances.stream()
        .map(valueOf)
        .distinct()
        .sorted(Names.NATURAL_ORDER)
        .forEach(
            value ->
                groups.put(
                    feature + "=" + value,
                    new Comparison(
                        entrants, baseline, measure, row -> valueOf.apply(row).equals(value))));
    return groups;
  }

  /** Where limits, data or machines differ. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Finding finding : findings) {
      Entrant solver = finding.duel.solver();
      for (Key limit : LIMITS) {
        String ours = solver.definition().getOrDefault(limit.toString(), "none");
        String theirs = baseline.definition().getOrDefault(limit.toString(), "none");
        if (!ours.equals(theirs)) {
          warnings.add(
              "the limits differ: %s has %s %s, the baseline %s"
                  .formatted(solver.label(), limit, ours, theirs));
        }
      }
      if (finding.duel.unpaired() > 0) {
        warnings.add(
            "the data differs: %s and the baseline do not share %s, left out here"
                .formatted(solver.label(), Numbers.counted(finding.duel.unpaired(), "instance")));
      }
      if (!machines(solver).equals(machines(baseline))) {
        warnings.add(
            "the machines differ: %s ran on %s, the baseline on %s"
                .formatted(solver.label(), machines(solver), machines(baseline)));
      }
    }
    return warnings;
  }

  private static String machines(Entrant entrant) {
    return entrant.archive().folder().manifest().launches().stream()
        .map(
            launch ->
                "%s (%s, %s, %s)"
                    .formatted(
                        launch.machine().host(),
                        launch.machine().cpu(),
                        launch.machine().java(),
                        Numbers.counted(launch.jobs(), "job")))
        .distinct()
        .collect(joining(" and "));
  }
}
