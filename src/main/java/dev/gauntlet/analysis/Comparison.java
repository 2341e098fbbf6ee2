package dev.gauntlet.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Status;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The solvers of one domain against a baseline, with Holm's correction over them. */
public final class Comparison {
  private static final String SET = "set";
  private static final List<Setting> LIMITS =
      List.of(
          Setting.TIME_LIMIT,
          Setting.NODE_LIMIT,
          Setting.MEMORY_LIMIT,
          Setting.TOTAL_TIME,
          Setting.TARGET);

  private final List<SolverResults> entrants;
  private final SolverResults baseline;
  private final Measure measure;
  private final BestSeen best;
  private final List<Finding> findings;

  private Comparison(
      List<SolverResults> entrants,
      SolverResults baseline,
      Measure measure,
      BestSeen best,
      int[] contents) {
    this.entrants = entrants;
    this.baseline = baseline;
    this.measure = measure;
    this.best = best;
    findings =
        Finding.of(
            entrants.stream()
                .filter(entrant -> !entrant.equals(baseline))
                .map(entrant -> new Duel(entrant, baseline, measure, best, contents))
                .toList());
  }

  private static Comparison of(
      List<SolverResults> entrants, SolverResults baseline, Measure measure) {
    return new Comparison(
        entrants, baseline, measure, BestSeen.among(entrants), baseline.contents().toArray());
  }

  /**
   * The solvers of a section against its first: by violations and score, or if those all tie by
   * time.
   */
  public static Comparison of(Section section) {
    Comparison byScore = of(section.entrants(), section.entrants().get(0), Measure.DEFAULT);
    boolean allTie =
        byScore.findings.stream()
            .map(Finding::duel)
            .allMatch(duel -> duel.common() > 0 && duel.count(0) == duel.size());
    return allTie && !section.isAnytime()
        ? new Comparison(
            byScore.entrants,
            byScore.baseline,
            new Measure("wall_ms", false),
            byScore.best,
            byScore.baseline.contents().toArray())
        : byScore;
  }

  /**
   * One for each domain in which the baseline meets another. Of a label in several folders, the
   * first is meant; with no label, each domain's first solver.
   */
  public static List<Comparison> of(Analysis study, Optional<String> baseline, Measure measure) {
    Map<String, Map<String, SolverResults>> byDomain = new LinkedHashMap<>();
    for (Ranking ranking : study.rankings()) {
      ranking
          .section()
          .entrants()
          .forEach(
              entrant ->
                  byDomain
                      .computeIfAbsent(ranking.section().domain(), domain -> new LinkedHashMap<>())
                      .merge(entrant.label(), entrant, SolverResults::plus));
    }
    List<SolverResults> all =
        byDomain.values().stream().flatMap(entrants -> entrants.values().stream()).toList();
    Measure known = measure.foundIn(all);
    List<String> labels =
        all.stream()
            .flatMap(entrant -> Stream.of(entrant.solver(), entrant.label()))
            .distinct()
            .toList();
    Optional<String> label = baseline.map(text -> Names.find("solver", text, labels, each -> each));
    Predicate<SolverResults> isBaseline =
        entrant ->
            label.stream()
                .allMatch(name -> entrant.label().equals(name) || entrant.solver().equals(name));
    return byDomain.values().stream()
        .filter(entrants -> entrants.size() > 1)
        .flatMap(
            entrants ->
                entrants.values().stream()
                    .filter(isBaseline)
                    .limit(1)
                    .map(found -> of(List.copyOf(entrants.values()), found, known)))
        .toList();
  }

  public String domain() {
    return baseline.sets().get(0).source().domain();
  }

  public List<SolverResults> entrants() {
    return entrants;
  }

  public SolverResults baseline() {
    return baseline;
  }

  public Measure measure() {
    return measure;
  }

  public List<Finding> findings() {
    return findings;
  }

  /** Those of each solver, and last of the virtual best: the best of them on each instance. */
  public List<Totals> totals() {
    return Stream.concat(
            entrants.stream().map(entrant -> Totals.of(entrant.label(), List.of(entrant), best)),
            Stream.of(Totals.of("(virtual best)", entrants, best)))
        .toList();
  }

  /** The features that its instances can be grouped by. */
  public Set<String> features() {
    Set<String> features = new LinkedHashSet<>();
    baseline.trials().forEach(trial -> features.addAll(trial.instance().features().keySet()));
    features.add(SET);
    return features;
  }

  /** The same for each value of a feature, or each set; nothing if it has no such feature. */
  public Map<String, Comparison> by(String feature) {
    if (!features().contains(feature)) {
      return Map.of();
    }
    Map<String, IntStream.Builder> members = new HashMap<>();
    baseline
        .contents()
        .forEach(
            content -> {
              InstanceRow row = baseline.on(content).get(0).instance();
              String value =
                  row.features().getOrDefault(feature, feature.equals(SET) ? row.key().set() : "");
              members.computeIfAbsent(value, key -> IntStream.builder()).add(content);
            });
    Map<String, Comparison> groups = new TreeMap<>(Names.NATURAL_ORDER);
    members.forEach(
        (value, contents) ->
            groups.put(
                feature + "=" + value,
                new Comparison(entrants, baseline, measure, best, contents.build().toArray())));
    return groups;
  }

  /** Where limits, data or machines differ, or the judge has failed. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    for (Setting limit : LIMITS) {
      difference(
              "the limits differ",
              entrant -> limit + " " + entrant.definition().getOrDefault(limit.toString(), "none"))
          .ifPresent(warnings::add);
    }
    for (Finding finding : findings) {
      Duel duel = finding.duel();
      long unpaired =
          duel.solver().contents().count() + baseline.contents().count() - 2L * duel.instances();
      if (unpaired > 0) {
        warnings.add(
            "the data differs: %s and the baseline do not share %s, left out of their verdict"
                .formatted(duel.solver().label(), Numbers.counted(unpaired, "instance")));
      }
    }
    difference("the domain's options differ", Comparison::rules).ifPresent(warnings::add);
    for (SolverResults entrant : entrants) {
      long unjudged =
          entrant.trials().stream()
              .filter(trial -> trial.result().status() == Status.JUDGE_FAILED)
              .count();
      if (unjudged > 0) {
        warnings.add(
            "the judge failed on %s of %s, counted as the solver's failures"
                .formatted(Numbers.counted(unjudged, "run"), entrant.label()));
      }
    }
    difference("the machines differ", entrant -> String.join(" and ", entrant.machines()))
        .ifPresent(warnings::add);
    return warnings;
  }

  private static String rules(SolverResults entrant) {
    return entrant.sets().stream()
        .map(set -> new TreeMap<>(set.source().rules()).toString())
        .distinct()
        .sorted()
        .collect(joining(" and "));
  }

  /** One line for all solvers, if they are not alike in something. */
  private Optional<String> difference(String heading, Function<SolverResults, String> condition) {
    Map<String, String> labels =
        entrants.stream()
            .filter(entrant -> !entrant.trials().isEmpty())
            .collect(
                groupingBy(
                    condition, LinkedHashMap::new, mapping(SolverResults::label, joining(", "))));
    return Optional.of(labels)
        .filter(any -> labels.size() > 1)
        .map(
            any ->
                labels.entrySet().stream()
                    .map(each -> each.getKey() + " for " + Names.shortened(each.getValue()))
                    .collect(joining("; ", heading + ": ", "")));
  }
}
