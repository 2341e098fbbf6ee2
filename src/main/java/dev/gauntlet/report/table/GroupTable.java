package dev.gauntlet.report.table;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.analysis.select.TrialFields;
import dev.gauntlet.api.InputException;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.display.Wording;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Makes the table of one ranking by solver, by instance or by feature. */
final class GroupTable {
  private static final String SOLVER = "solver";
  private static final String INSTANCE = "instance";

  private final Ranking ranking;
  private final TrialFields fields;
  private final TableRequest request;

  /** The fields that tell the groups apart; none in a table by solver. */
  private final List<TrialField> keys;

  /** The solvers, with only the trials that the ranking covers. */
  private final List<SolverResults> solvers;

  private GroupTable(
      Ranking ranking, TrialFields fields, List<TrialField> keys, TableRequest request) {
    this.ranking = ranking;
    this.fields = fields;
    this.keys = keys;
    this.request = request;
    List<String> bestFirst = ranking.summaries().stream().map(Summary::label).toList();
    solvers =
        ranking.coveredResults().stream()
            .filter(solver -> !solver.trials().isEmpty())
            .sorted(
                Comparator.comparingInt(
                    solver -> keys.isEmpty() ? bestFirst.indexOf(solver.label()) : 0))
            .toList();
  }

  /** A table for each section that has runs, and has the feature if the rows go by one. */
  static List<ValueTable> of(Analysis analysis, TableRequest request) {
    TrialFields fields = new TrialFields(analysis);
    return analysis.rankings().stream()
        .map(
            ranking ->
                new GroupTable(ranking, fields, keys(request.rows(), fields, ranking), request))
        .filter(GroupTable::hasKeyValues)
        .map(GroupTable::table)
        .toList();
  }

  private static List<TrialField> keys(String rows, TrialFields fields, Ranking ranking) {
    if (rows.equalsIgnoreCase(SOLVER)) {
      return List.of();
    }
    if (rows.equalsIgnoreCase(INSTANCE)) {
      boolean hasNames =
          ranking.section().instances().stream()
              .anyMatch(row -> !row.name().equals(Integer.toString(row.key().number())));
      List<String> names =
          new ArrayList<>(
              ranking.section().setNames().size() > 1
                  ? List.of("set", INSTANCE)
                  : List.of(INSTANCE));
      names.add("name");
      return names.stream()
          .filter(name -> hasNames || !name.equals("name"))
          .map(fields::find)
          .toList();
    }
    TrialField field = fields.find(rows);
    if (!field.source().describesInstance()) {
      throw new InputException(
          "rows go by solver, instance, run, set or a feature of the instances; to see '%s', name it among the columns"
              .formatted(field.name()));
    }
    return List.of(field);
  }

  private boolean hasKeyValues() {
    return solvers.stream()
        .anyMatch(
            solver ->
                solver.trials().stream()
                    .anyMatch(
                        trial -> keys.isEmpty() || !keys.get(0).text(solver, trial).isEmpty()));
  }

  private ValueTable table() {
    List<GroupColumn> columns = columns();
    List<GroupColumn> shared =
        columns.stream().filter(column -> column.isShared() && !keys.isEmpty()).toList();
    List<GroupColumn> own = columns.stream().filter(column -> !shared.contains(column)).toList();
    List<ValueTable.Group> groups = new ArrayList<>();
    trialsByGroup().forEach((key, trials) -> groups.add(group(key, trials, shared, own)));
    Section section = ranking.section();
    return new ValueTable(
        Wording.title(section),
        section.domain(),
        String.join(" + ", section.setNames()),
        Stream.concat(
                keys.stream().map(key -> ValueTable.Heading.plain(key.name())),
                shared.stream().map(GroupColumn::heading))
            .toList(),
        solvers.stream().map(SolverResults::label).toList(),
        own.stream().map(GroupColumn::heading).toList(),
        groups,
        List.of(Wording.measure(ranking.criteria())),
        Stream.concat(section.inputWarnings().stream(), ranking.warnings().stream()).toList());
  }

  /** The columns. CSV has no mark for values that include failures, so it always counts them. */
  private List<GroupColumn> columns() {
    List<GroupColumn> columns =
        new ArrayList<>(request.columns().isEmpty() ? defaultColumns() : parsed(request.columns()));
    if (request.format() == TableFormat.CSV) {
      columns.addAll(
          parsed(
              request.columns().isEmpty()
                  ? List.of("solved", "runs", "failed")
                  : List.of("runs", "failed")));
    }
    Set<String> names = new HashSet<>(Set.of(SOLVER));
    keys.forEach(key -> names.add(key.name()));
    return columns.stream().filter(column -> names.add(column.heading().name())).toList();
  }

  private List<GroupColumn> defaultColumns() {
    if (request.rows().equalsIgnoreCase(INSTANCE)) {
      String measured = ranking.criteria().measure().column();
      return parsed(List.of(measured, measured.equals("score") ? effortColumn() : "score"));
    }
    List<Criterion> levels = Wording.decidingLevels(ranking);
    if (keys.isEmpty()) {
      return Stream.of(
              parsed(List.of("rank")),
              columnsOf(levels),
              parsed(List.of("solved", "score", effortColumn())))
          .flatMap(List::stream)
          .toList();
    }
    // A table by feature must fit a column of a paper, so it has only the levels on which solvers
    // differ. Contest points are left out, because they belong to a whole set.
    List<Criterion> differing =
        levels.stream()
            .dropWhile(level -> !level.equals(ranking.criteria().chosen()))
            .filter(
                level ->
                    ranking.summaries().stream()
                        .anyMatch(
                            row ->
                                Criterion.difference(
                                        row.value(level), ranking.summaries().get(0).value(level))
                                    != 0))
            .toList();
    return columnsOf(differing.isEmpty() ? List.of(ranking.criteria().chosen()) : differing);
  }

  private List<GroupColumn> columnsOf(List<Criterion> levels) {
    return levels.stream().map(level -> GroupColumn.ofLevel(level, ranking.criteria())).toList();
  }

  private String effortColumn() {
    return ranking.criteria().levels().stream()
            .anyMatch(level -> level.scale() == Criterion.Scale.COUNT)
        ? "nodes"
        : "wall_ms";
  }

  private List<GroupColumn> parsed(List<String> names) {
    return names.stream().map(name -> GroupColumn.parse(name, ranking, fields)).toList();
  }

  /** The trials of each solver, by the values of the keys. */
  private Map<List<String>, Map<SolverResults, List<Trial>>> trialsByGroup() {
    Map<List<String>, Map<SolverResults, List<Trial>>> groups = new HashMap<>();
    for (SolverResults solver : solvers) {
      for (Trial trial : solver.trials()) {
        groups
            .computeIfAbsent(
                keys.stream().map(key -> key.text(solver, trial)).toList(),
                any -> new LinkedHashMap<>())
            .computeIfAbsent(solver, any -> new ArrayList<>(1))
            .add(trial);
      }
    }
    Comparator<List<String>> order = Comparator.comparingInt(List::size);
    for (int key = 0; key < keys.size(); key++) {
      int index = key;
      order = order.thenComparing(values -> values.get(index), keys.get(key).order());
    }
    Map<List<String>, Map<SolverResults, List<Trial>>> sorted = new TreeMap<>(order);
    sorted.putAll(groups);
    return sorted;
  }

  private ValueTable.Group group(
      List<String> key,
      Map<SolverResults, List<Trial>> trials,
      List<GroupColumn> shared,
      List<GroupColumn> own) {
    int[] allIds = GroupColumn.idsOf(trials.values().stream().flatMap(List::stream));
    List<GroupColumn.Cell> cells =
        trials.entrySet().stream()
            .map(
                each ->
                    new GroupColumn.Cell(
                        each.getKey(), each.getValue(), () -> rank(each.getKey(), allIds)))
            .toList();
    Map<String, List<ValueTable.Value>> values = new LinkedHashMap<>();
    cells.forEach(
        cell ->
            values.put(
                cell.solver().label(),
                own.stream().map(column -> column.values().apply(cell)).toList()));
    return new ValueTable.Group(
        Stream.concat(
                IntStream.range(0, keys.size())
                    .<ValueTable.Value>mapToObj(
                        index -> new ValueTable.Text(key.get(index), keys.get(index).isNumeric())),
                shared.stream().map(column -> column.values().apply(cells.get(0))))
            .toList(),
        values);
  }

  /**
   * A solver's rank: the ranking's own, or in a group its rank among the solvers that have run all
   * of it.
   */
  private OptionalInt rank(SolverResults solver, int[] instanceIds) {
    if (keys.isEmpty()) {
      return ranking.summaries().stream()
          .filter(row -> row.label().equals(solver.label()))
          .findFirst()
          .orElseThrow()
          .rank();
    }
    List<SolverResults> complete =
        solvers.stream().filter(each -> IntStream.of(instanceIds).allMatch(each::hasRun)).toList();
    int rank = 1;
    for (List<SolverResults> tied : ranking.criteria().order(complete, instanceIds)) {
      if (tied.contains(solver)) {
        return OptionalInt.of(rank);
      }
      rank += tied.size();
    }
    return OptionalInt.empty();
  }
}
