package dev.gauntlet.analysis.compare;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The solvers of one domain, each tested against a baseline, with Holm's correction over them. */
public final class Comparison {
  private static final String SET = "set";

  private final List<SolverResults> solvers;
  private final SolverResults baseline;
  private final Criteria criteria;
  private final Optional<Tolerance> tolerance;
  private final List<PairedResult> results;

  private Comparison(
      List<SolverResults> solvers,
      SolverResults baseline,
      Criteria criteria,
      int[] instanceIds,
      Optional<Tolerance> tolerance) {
    this.tolerance = tolerance;
    this.solvers = solvers;
    this.baseline = baseline;
    this.criteria = criteria;
    results =
        PairedResult.of(
            solvers.stream()
                .filter(solver -> !solver.equals(baseline))
                .map(
                    solver ->
                        new SolverPair(
                            solver,
                            baseline,
                            criteria.forPair(solver, baseline),
                            IntStream.of(instanceIds),
                            tolerance))
                .toList());
  }

  /** Compares the solvers of a ranking with the solver that the user listed first. */
  public static Comparison of(Ranking ranking) {
    List<SolverResults> solvers = ranking.coveredResults();
    return new Comparison(
        solvers,
        solvers.get(0),
        ranking.criteria(),
        solvers.get(0).instanceIds().toArray(),
        Optional.empty());
  }

  /** Tests the winner of a ranking against the runner-up, if it has two solvers with a rank. */
  public static Optional<PairedResult> ofWinner(Ranking ranking) {
    List<SolverResults> ranked = ranking.ranked();
    return ranked.size() < 2
        ? Optional.empty()
        : Optional.of(
            PairedResult.of(
                new SolverPair(
                    ranked.get(0),
                    ranked.get(1),
                    ranking.criteria(),
                    IntStream.of(ranking.instanceIds()))));
  }

  /**
   * Makes a comparison for each domain in which the baseline meets another solver.
   *
   * @param baseline the baseline's label, or empty for each domain's first solver; if several
   *     folders have the label, the solver of the first folder is used
   */
  public static List<Comparison> of(Analysis analysis, Optional<String> baseline) {
    return of(analysis, baseline, Optional.empty());
  }

  /**
   * Makes the comparisons of {@link #of(Analysis, Optional)}, in which effort counts only beyond a
   * tolerance if one is given.
   */
  public static List<Comparison> of(
      Analysis analysis, Optional<String> baseline, Optional<Tolerance> tolerance) {
    List<String> labels =
        analysis.rankings().stream()
            .flatMap(ranking -> ranking.section().solvers().stream())
            .flatMap(solver -> Stream.of(solver.storedLabel(), solver.label()))
            .distinct()
            .toList();
    Optional<String> label = baseline.map(text -> Names.find("solver", text, labels, each -> each));
    List<Comparison> comparisons = new ArrayList<>();
    for (List<Ranking> rankings : groupsOf(analysis)) {
      List<SolverResults> solvers = solversOf(rankings);
      Optional<SolverResults> found =
          solvers.stream()
              .filter(
                  solver ->
                      label
                          .map(
                              name ->
                                  name.equals(solver.label()) || name.equals(solver.storedLabel()))
                          .orElse(true))
              .findFirst();
      if (solvers.size() > 1 && found.isPresent()) {
        comparisons.add(of(solvers, found.get(), rankings, analysis, tolerance));
      }
    }
    return comparisons;
  }

  private static Comparison of(
      List<SolverResults> solvers,
      SolverResults baseline,
      List<Ranking> rankings,
      Analysis analysis,
      Optional<Tolerance> tolerance) {
    List<SolverResults> met =
        solvers.stream()
            .filter(
                solver ->
                    solver.equals(baseline) || solver.instanceIds().anyMatch(baseline::hasRun))
            .toList();
    Criteria criteria =
        rankings.size() == 1
            ? rankings.get(0).criteria()
            : new Criteria(rankings.get(0).criteria().measure(), met, analysis.references());
    return new Comparison(solvers, baseline, criteria, baseline.instanceIds().toArray(), tolerance);
  }

  /**
   * Makes a comparison of each solver with the solver of the same label in the nearest folder
   * before its own. If every folder has one solver, the labels may differ.
   */
  public static List<Comparison> consecutive(Analysis analysis, Optional<Tolerance> tolerance) {
    List<Comparison> comparisons = new ArrayList<>();
    for (List<Ranking> rankings : groupsOf(analysis)) {
      List<SolverResults> solvers = inFolderOrder(rankings, analysis);
      boolean isOneSeries =
          solvers.stream().map(SolverResults::folder).distinct().count() == solvers.size();
      Map<String, SolverResults> latest = new HashMap<>();
      for (SolverResults solver : solvers) {
        SolverResults before = latest.put(isOneSeries ? "" : solver.storedLabel(), solver);
        if (before != null) {
          comparisons.add(of(List.of(before, solver), before, rankings, analysis, tolerance));
        }
      }
    }
    return comparisons;
  }

  /**
   * Makes the comparisons that show regressions. Where folders share labels, the baseline of a
   * later solver is the first one with its label, or the very first solver if its label is new.
   * Elsewhere it is always the very first solver.
   */
  public static List<Comparison> ofVersions(Analysis analysis, Optional<Tolerance> tolerance) {
    List<Comparison> comparisons = new ArrayList<>();
    for (List<Ranking> rankings : groupsOf(analysis)) {
      List<SolverResults> solvers = inFolderOrder(rankings, analysis);
      SolverResults first = solvers.get(0);
      Map<String, SolverResults> originals = new HashMap<>();
      solvers.forEach(solver -> originals.putIfAbsent(solver.storedLabel(), solver));
      boolean sharesLabels = originals.size() < solvers.size();
      Map<SolverResults, List<SolverResults>> byBaseline = new LinkedHashMap<>();
      for (SolverResults solver : solvers) {
        SolverResults original = originals.getOrDefault(solver.storedLabel(), solver);
        boolean isOwnSeries =
            !original.equals(solver) || (sharesLabels && solver.folder().equals(first.folder()));
        byBaseline
            .computeIfAbsent(isOwnSeries ? original : first, any -> new ArrayList<>())
            .add(solver);
      }
      byBaseline.forEach(
          (baseline, later) -> {
            List<SolverResults> compared =
                Stream.concat(Stream.of(baseline), later.stream()).distinct().toList();
            if (compared.size() > 1) {
              comparisons.add(of(compared, baseline, rankings, analysis, tolerance));
            }
          });
    }
    return comparisons;
  }

  private static List<SolverResults> inFolderOrder(List<Ranking> rankings, Analysis analysis) {
    return solversOf(rankings).stream()
        .sorted(Comparator.comparingInt(solver -> analysis.folders().indexOf(solver.folder())))
        .toList();
  }

  private static Collection<List<Ranking>> groupsOf(Analysis analysis) {
    return analysis.rankings().stream()
        .collect(groupingBy(Comparison::groupOf, LinkedHashMap::new, Collectors.toList()))
        .values();
  }

  private static List<SolverResults> solversOf(List<Ranking> rankings) {
    Map<String, SolverResults> byLabel = new LinkedHashMap<>();
    rankings.forEach(
        ranking ->
            ranking
                .coveredResults()
                .forEach(solver -> byLabel.merge(solver.label(), solver, SolverResults::plus)));
    return List.copyOf(byLabel.values());
  }

  /** Sections of one domain are compared together, unless they have different measures. */
  private static Map.Entry<String, Measure> groupOf(Ranking ranking) {
    return Map.entry(ranking.section().domain(), ranking.criteria().measure());
  }

  public String domain() {
    return baseline.domain();
  }

  /** All solvers of the comparison, including the baseline. */
  public List<SolverResults> solvers() {
    return solvers;
  }

  public SolverResults baseline() {
    return baseline;
  }

  public Criteria criteria() {
    return criteria;
  }

  /** The result of each solver except the baseline. */
  public List<PairedResult> results() {
    return results;
  }

  /** The totals of each solver, followed by the totals of the virtual best solver. */
  public List<Totals> totals() {
    return Stream.concat(
            solvers.stream()
                .map(solver -> Totals.of(solver.label(), List.of(solver), criteria.references())),
            Stream.of(Totals.of("(virtual best)", solvers, criteria.references())))
        .toList();
  }

  /** The features by which the instances can be grouped. */
  public Set<String> features() {
    Set<String> features = new LinkedHashSet<>();
    baseline.trials().forEach(trial -> features.addAll(trial.instance().features().keySet()));
    features.add(SET);
    return features;
  }

  /**
   * Repeats the comparison for each value of a feature; empty if the instances have no such
   * feature.
   */
  public Map<String, Comparison> by(String feature) {
    if (!features().contains(feature)) {
      return Map.of();
    }
    Map<String, IntStream.Builder> members = new HashMap<>();
    for (int id : baseline.instanceIds().toArray()) {
      InstanceRow row = baseline.on(id).get(0).instance();
      String value =
          row.features().getOrDefault(feature, feature.equals(SET) ? row.key().set() : "");
      members.computeIfAbsent(value, key -> IntStream.builder()).add(id);
    }
    Map<String, Comparison> groups = new TreeMap<>(Names.NATURAL_ORDER);
    members.forEach(
        (value, ids) ->
            groups.put(
                feature + "=" + value,
                new Comparison(solvers, baseline, criteria, ids.build().toArray(), tolerance)));
    return groups;
  }

  /**
   * Returns warnings about limits, data, options or machines that differ, and about failures of the
   * judge.
   */
  public List<String> warnings() {
    return ComparisonWarnings.of(this);
  }
}
