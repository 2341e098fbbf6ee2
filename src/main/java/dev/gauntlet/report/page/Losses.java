package dev.gauntlet.report.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.net.URLEncoder;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Lists where each solver of a chapter loses, with links that filter the run table. */
final class Losses {
  private static final int MAX_WORST_RUNS = 3;

  private final List<String> solvers;
  private final Optional<Criterion> effort;

  /**
   * Takes the solvers of the whole page. Links name them by index, because a label may hold a
   * secret.
   */
  Losses(List<String> solvers, Optional<Criterion> effort) {
    this.solvers = solvers;
    this.effort = effort;
  }

  static String linkToRuns(int chapter) {
    return "#runs?set=" + chapter;
  }

  List<PageModel.LossView> of(List<RunGroup> groups) {
    return groups.stream()
        .filter(group -> group.key().loss() != RunGroup.Loss.NONE)
        .collect(groupingBy(group -> group.key().solver(), LinkedHashMap::new, Collectors.toList()))
        .entrySet()
        .stream()
        .map(
            each ->
                new PageModel.LossView(
                    Names.shortened(each.getKey()), kinds(each.getValue()), worst(each.getValue())))
        .toList();
  }

  /** A link for each way of failing, and one for each lesser loss. */
  private List<PageModel.LinkView> kinds(List<RunGroup> groups) {
    Map<PageModel.LinkView, Integer> counts = new LinkedHashMap<>();
    for (RunGroup group : groups) {
      RunGroup.Key key = group.key();
      String href = link(key) + "&loss=" + Names.typed(key.loss());
      boolean goesByStatus =
          key.loss() == RunGroup.Loss.FAILED || group.runs().get(0) instanceof RunGroup.OfGame;
      PageModel.LinkView kind =
          goesByStatus
              ? new PageModel.LinkView(
                  key.status(), href + "&status=" + URLEncoder.encode(key.status(), UTF_8))
              : new PageModel.LinkView(
                  key.loss() == RunGroup.Loss.SCORE
                      ? "short of the best score"
                      : "behind on " + effort.orElseThrow().title(),
                  href);
      counts.merge(kind, group.runs().size(), Integer::sum);
    }
    return counts.entrySet().stream()
        .map(
            each ->
                new PageModel.LinkView(
                    Numbers.readable(each.getValue()) + " " + each.getKey().text(),
                    each.getKey().href()))
        .toList();
  }

  /** Links to the instances with the largest gaps. Failures have no gap, and their own links. */
  private List<PageModel.LinkView> worst(List<RunGroup> groups) {
    Optional<RunGroup.Loss> kind =
        groups.stream()
            .map(group -> group.key().loss())
            .filter(loss -> loss != RunGroup.Loss.FAILED)
            .findFirst();
    Set<Integer> instanceIds = new HashSet<>();
    return groups.stream()
        .filter(group -> kind.equals(Optional.of(group.key().loss())))
        .flatMap(
            group ->
                group.runs().stream()
                    .limit(MAX_WORST_RUNS)
                    .filter(RunGroup.OfTrial.class::isInstance)
                    .map(run -> Map.entry(group.key(), (RunGroup.OfTrial) run)))
        .sorted(Comparator.comparingDouble(each -> -size(each.getKey(), each.getValue())))
        .filter(each -> instanceIds.add(each.getValue().trial().instanceId()))
        .limit(MAX_WORST_RUNS)
        .map(each -> linkToInstance(each.getKey(), each.getValue()))
        .toList();
  }

  private static double size(RunGroup.Key key, RunGroup.OfTrial run) {
    return key.loss() == RunGroup.Loss.SCORE ? run.gap() : run.lag();
  }

  private PageModel.LinkView linkToInstance(RunGroup.Key key, RunGroup.OfTrial run) {
    InstanceRow instance = run.trial().instance();
    String number = Integer.toString(instance.key().number());
    String size =
        key.loss() == RunGroup.Loss.SCORE
            ? Wording.number(run.gap()) + "%"
            : EffortLag.describe(run.lag(), effort.orElseThrow());
    return new PageModel.LinkView(
        "%s (%s)"
            .formatted(
                instance.name().equals(number)
                    ? "instance " + number
                    : Names.shortened(instance.name()),
                size),
        link(key) + "&instance=%23" + number);
  }

  private String link(RunGroup.Key key) {
    return linkToRuns(key.chapter()) + "&solver=" + solvers.indexOf(key.solver());
  }
}
