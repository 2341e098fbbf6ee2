package dev.gauntlet.analysis.select;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Names;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The solvers and trials that the user wants to see. A filter changes no value, because the
 * references stay those of all runs in the folders.
 *
 * @param solvers labels, in which {@code *} stands for any text; all solvers if there are none
 * @param conditions the conditions of {@code --where}, all of which a trial must meet
 */
public record ResultFilter(List<SettingValue> solvers, List<SettingValue> conditions) {
  public static final ResultFilter NONE = new ResultFilter(List.of(), List.of());

  public boolean isEmpty() {
    return solvers.isEmpty() && conditions.isEmpty();
  }

  /**
   * Filters results for output that compares solvers. A condition on how runs came out is refused,
   * because it would leave out the failures of one solver and keep the answers of another.
   */
  public Analysis forComparing(Analysis analysis) {
    return apply(analysis, false);
  }

  /** Filters results for output that lists single trials, so that any condition is allowed. */
  public Analysis forListing(Analysis analysis) {
    return apply(analysis, true);
  }

  private Analysis apply(Analysis analysis, boolean mayBeMeasured) {
    if (isEmpty()) {
      return analysis;
    }
    Predicate<String> isChosen = chosenLabels(analysis);
    TrialFields fields = new TrialFields(analysis);
    List<Section> sections =
        analysis.rankings().stream()
            .flatMap(
                ranking ->
                    ranking
                        .section()
                        .withSolvers(
                            solver ->
                                isChosen.test(solver.label())
                                    || isChosen.test(solver.storedLabel()))
                        .stream())
            .toList();
    for (SettingValue text : conditions) {
      WhereCondition condition = text.as(each -> new WhereCondition(each, fields));
      if (!mayBeMeasured && condition.field().source().isMeasured()) {
        throw text.error(
            "'%s' depends on how a run came out, and solvers cannot be compared fairly on runs picked by that; 'table --by run' lists such runs"
                .formatted(condition.field().name()));
      }
      List<Section> kept =
          sections.stream()
              .flatMap(section -> section.withTrials(condition::holds).stream())
              .toList();
      if (kept.isEmpty()) {
        throw text.error(
            "no run has %s; %s"
                .formatted(
                    text.text(),
                    condition.describeValues(
                        sections.stream()
                            .flatMap(section -> section.solvers().stream())
                            .toList())));
      }
      sections = kept;
    }
    // A game has no instance and so meets no condition.
    return analysis.showing(sections, isChosen.and(player -> conditions.isEmpty()));
  }

  private Predicate<String> chosenLabels(Analysis analysis) {
    List<String> known =
        Stream.concat(
                analysis.solvers().stream()
                    .flatMap(solver -> Stream.of(solver.storedLabel(), solver.label())),
                analysis.tournaments().stream()
                    .flatMap(each -> each.match().players().keySet().stream()))
            .distinct()
            .toList();
    Set<String> chosen = new HashSet<>();
    solvers.forEach(pattern -> chosen.addAll(pattern.as(text -> matching(text, known))));
    return label -> solvers.isEmpty() || chosen.contains(label);
  }

  /** The labels that a pattern matches. A label such as {@code A*} means only itself. */
  private static List<String> matching(String pattern, List<String> labels) {
    List<String> matches = labels.stream().filter(Wildcards.matcher(pattern)).toList();
    return matches.isEmpty() || labels.contains(pattern)
        ? List.of(Names.find("solver", pattern, labels, label -> label))
        : matches;
  }
}
