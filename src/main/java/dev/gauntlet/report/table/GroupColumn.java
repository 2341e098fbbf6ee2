package dev.gauntlet.report.table;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.NanStatistics;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.analysis.select.TrialFields;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.display.Wording;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A column whose cells each combine the trials of one solver on a group of instances.
 *
 * <p>A cell covers all those trials. If a failed trial has no value, the cell is empty, because a
 * mean over the others would flatter the solver that fails most.
 *
 * @param heading its head
 * @param isShared whether it describes the instances, so that all solvers have the same value
 * @param values gives the value of a cell
 */
record GroupColumn(
    ValueTable.Heading heading,
    boolean isShared,
    Function<GroupColumn.Cell, ValueTable.Value> values) {
  private static final Set<String> SCORES =
      Set.of("score", "relative", "gap", "bound", "best_known", "reference");
  private static final Set<String> LOWER_IS_BETTER =
      Set.of("gap", "violations", "failed", "nodes", "wall_ms", "cpu_ms", "setup_ms", "peak_mb");
  private static final Set<String> HIGHER_IS_BETTER = Set.of("relative", "solved", "proven");

  /** The fields in which a failed trial has the worst value, so that their means are fair. */
  private static final Set<String> FAIR_TO_FAILURES =
      Set.of("relative", "solved", "failed", "proven");

  /**
   * The trials of one solver on some instances, and its rank among the solvers that have run them
   * all.
   */
  record Cell(SolverResults solver, List<Trial> trials, Supplier<OptionalInt> rank) {
    int[] instanceIds() {
      return idsOf(trials.stream());
    }
  }

  /** The ids of the instances of some trials, in order. */
  static int[] idsOf(Stream<Trial> trials) {
    return trials.mapToInt(Trial::instanceId).distinct().sorted().toArray();
  }

  static boolean isScore(String field) {
    return SCORES.contains(field);
  }

  /** Makes the column for {@code NAME} or {@code STATISTIC:NAME}. */
  static GroupColumn parse(String text, Ranking ranking, TrialFields fields) {
    String[] parts = text.strip().split(":", 2);
    if (parts.length == 1) {
      return named(parts[0], ranking)
          .orElseGet(() -> ofField(fields.find(text), Optional.empty(), ranking));
    }
    CellStatistic statistic =
        Names.find("statistic", parts[0], List.of(CellStatistic.values()), Names::typed);
    TrialField field = fields.find(parts[1]);
    if (!field.isNumeric()) {
      throw new InputException(
          "'%s' is not a number, so it has no %s".formatted(field.name(), parts[0]));
    }
    return statistic == CellStatistic.TYPICAL
        ? typical(field, ranking)
        : ofField(field, Optional.of(statistic), ranking);
  }

  /** The columns that are no statistic of a field. */
  private static Optional<GroupColumn> named(String name, Ranking ranking) {
    References references = ranking.criteria().references();
    return Optional.ofNullable(
        switch (name) {
          case "rank" ->
              count(
                  name,
                  Optional.empty(),
                  cell ->
                      cell.rank().get().stream().asDoubleStream().findFirst().orElse(Double.NaN));
          case "runs" -> count(name, Optional.empty(), cell -> cell.trials().size());
          case "failed" ->
              count(
                  name,
                  Optional.of(Sense.MIN),
                  cell -> (double) cell.trials().stream().filter(references::isFailure).count());
          case "solved" -> share(name, Trial::isSolved);
          case "proven" ->
              share(name, trial -> trial.isProven() && references.relative(trial) == 100);
          case "relative", "total" -> ofMeasure(name, ranking);
          case "points" ->
              ranking.criteria().levels().stream()
                  .filter(level -> level.name().equals(name))
                  .findFirst()
                  .map(level -> ofLevel(level, ranking.criteria()))
                  .orElse(null);
          default -> null;
        });
  }

  private static GroupColumn count(
      String name, Optional<Sense> better, ToDoubleFunction<Cell> count) {
    return new GroupColumn(
        new ValueTable.Heading(name, name, false, better),
        false,
        cell -> ValueTable.Amount.of(count.applyAsDouble(cell)));
  }

  private static GroupColumn share(String name, Predicate<Trial> counts) {
    return new GroupColumn(
        new ValueTable.Heading(name, name, false, Optional.of(Sense.MAX)),
        false,
        cell ->
            new ValueTable.Share(
                cell.trials().stream().filter(counts).count(), cell.trials().size()));
  }

  private static GroupColumn typical(TrialField field, Ranking ranking) {
    if (!Set.of("nodes", "wall_ms", "cpu_ms").contains(field.name())) {
      throw new InputException(
          "only time, cpu_ms and nodes have a typical value, not '" + field.name() + "'");
    }
    String name = field.name().equals("wall_ms") ? "time" : field.name();
    return ranking.criteria().levels().stream()
        .filter(level -> level.scale().isLogarithmic() && level.name().equals(name))
        .findFirst()
        .map(level -> ofLevel(level, ranking.criteria()))
        .orElseGet(() -> ofMeasure(name, ranking));
  }

  private static GroupColumn ofMeasure(String name, Ranking ranking) {
    Criteria criteria =
        new Criteria(
            new Measure(name, Sense.MIN),
            ranking.section().solvers(),
            ranking.criteria().references());
    return ofLevel(criteria.chosen(), criteria);
  }

  /**
   * The column for a level of a ranking. Only the first level and percentages weigh failures fully.
   */
  static GroupColumn ofLevel(Criterion level, Criteria criteria) {
    boolean isFair =
        level.equals(criteria.levels().get(0)) || level.scale() == Criterion.Scale.PERCENT;
    String heading = Wording.heading(level);
    return new GroupColumn(
        new ValueTable.Heading(
            heading.replace(" %", "").replace(' ', '_'),
            heading + (level.scale().isTime() ? " (ms)" : ""),
            !level.scale().isLogarithmic(),
            Optional.of(level.sense())),
        false,
        cell ->
            new ValueTable.Amount(
                rounded(level.value(cell.solver(), cell.instanceIds()), level),
                !isFair && hasFailures(cell, criteria.references())));
  }

  /** Removes the noise that logarithms leave in the last digits. */
  private static double rounded(double value, Criterion level) {
    return Double.isFinite(value) && level.scale().isLogarithmic()
        ? Double.parseDouble(Numbers.significant(value, 12))
        : value;
  }

  private static boolean hasFailures(Cell cell, References references) {
    return cell.trials().stream().anyMatch(references::isFailure);
  }

  static GroupColumn ofField(TrialField field, Optional<CellStatistic> given, Ranking ranking) {
    boolean isShared = field.source().describesInstance();
    if (given.isEmpty() && (!field.isNumeric() || !field.source().isMeasured())) {
      return new GroupColumn(
          new ValueTable.Heading(
              field.name(), field.name(), isScore(field.name()), Optional.empty()),
          isShared,
          cell -> description(field, cell));
    }
    CellStatistic statistic = given.orElse(CellStatistic.MEAN);
    String prefix = Names.typed(statistic);
    return new GroupColumn(
        new ValueTable.Heading(
            given.isEmpty() ? field.name() : prefix + "_" + field.name(),
            prefix + " " + field.name(),
            isScore(field.name()),
            statistic == CellStatistic.SD ? Optional.empty() : betterWay(field, ranking)),
        isShared,
        cell -> amount(field, statistic, cell, ranking.criteria().references()));
  }

  private static ValueTable.Amount amount(
      TrialField field, CellStatistic statistic, Cell cell, References references) {
    boolean hasFailures =
        field.source().isMeasured()
            && !FAIR_TO_FAILURES.contains(field.name())
            && hasFailures(cell, references);
    if (field.name().equals("score") && statistic == CellStatistic.MEAN) {
      // A missing score counts as 0 where that is the worst score, as it does in the ranking.
      boolean hasBadAnswer =
          cell.trials().stream()
              .anyMatch(trial -> trial.hasAnswer() && references.isFailure(trial));
      return new ValueTable.Amount(SolverResults.meanScore(cell.trials()), hasBadAnswer);
    }
    ToDoubleFunction<Trial> number = trial -> field.number(cell.solver(), trial);
    double[] values = cell.trials().stream().mapToDouble(number).filter(Double::isFinite).toArray();
    boolean omitsFailure =
        hasFailures
            && cell.trials().stream()
                .anyMatch(
                    trial ->
                        references.isFailure(trial) && Double.isNaN(number.applyAsDouble(trial)));
    return values.length == 0 || omitsFailure
        ? ValueTable.Amount.NONE
        : new ValueTable.Amount(statistic.of(values), hasFailures);
  }

  /** The one value that all trials have; or else the mean of numbers, or the count of each text. */
  private static ValueTable.Value description(TrialField field, Cell cell) {
    Map<String, Long> counts =
        cell.trials().stream()
            .map(trial -> field.text(cell.solver(), trial))
            .filter(text -> !text.isEmpty())
            .collect(groupingBy(text -> text, LinkedHashMap::new, Collectors.counting()));
    if (counts.isEmpty()) {
      return ValueTable.Amount.NONE;
    }
    if (field.isNumeric() && (counts.size() > 1 || isScore(field.name()))) {
      return ValueTable.Amount.of(
          NanStatistics.mean(cell.trials(), trial -> field.number(cell.solver(), trial)));
    }
    return new ValueTable.Text(
        counts.size() == 1
            ? counts.keySet().iterator().next()
            : Names.shortened(
                counts.entrySet().stream()
                    .map(each -> each.getValue() + " " + each.getKey())
                    .collect(joining(", "))),
        field.isNumeric());
  }

  private static Optional<Sense> betterWay(TrialField field, Ranking ranking) {
    if (field.source() == TrialField.Source.METRIC) {
      return ranking.criteria().levels().stream()
          .filter(level -> level.name().equals(field.name()))
          .map(Criterion::sense)
          .findFirst();
    }
    if (field.name().equals("score")) {
      return ranking.section().sense();
    }
    return LOWER_IS_BETTER.contains(field.name())
        ? Optional.of(Sense.MIN)
        : Optional.of(Sense.MAX).filter(any -> HIGHER_IS_BETTER.contains(field.name()));
  }
}
