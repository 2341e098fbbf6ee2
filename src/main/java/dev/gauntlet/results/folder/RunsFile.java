package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.StopCause;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The format of {@code runs.csv}. */
public final class RunsFile {
  public static final String NAME = "runs.csv";

  private static final List<Status> STATUSES = List.of(Status.values());
  private static final List<StopCause> STOP_CAUSES = List.of(StopCause.values());
  private static final Map<StopCause, Optional<StopCause>> SHARED_CAUSES =
      STOP_CAUSES.stream().collect(toMap(cause -> cause, Optional::of));
  private static final List<Field> SCORES = List.of(Field.SCORE, Field.BEST_KNOWN, Field.BOUND);
  private static final List<Field> FIELDS = List.of(Field.values());

  /**
   * The columns of the measurements, which stand before the message. An older file may lack some.
   */
  private static final Map<CostColumn, Column> COSTS =
      CostColumn.ALL.stream().collect(toMap(cost -> cost, cost -> Column.of(cost.heading())));

  public static final String HEADER = line(field -> field.column.toString(), CostColumn::heading);

  private RunsFile() {}

  @SuppressWarnings("ImmutableEnumChecker") // Columns and these functions hold no state.
  private enum Field {
    RUN(RunRow::id),
    DOMAIN(row -> Csv.guarded(row.key().instance().domain())),
    SET(row -> Csv.guarded(row.key().instance().set())),
    INSTANCE(row -> Integer.toString(row.key().instance().number())),
    NAME(row -> Csv.guarded(row.name())),
    SOLVER(row -> Csv.guarded(row.key().solver())),
    SEED(row -> Integer.toString(row.key().seed())),
    ROUND(row -> Integer.toString(row.key().round())),
    TIME_LIMIT_MS(row -> Numbers.exact(row.timeLimitMs())),
    NODE_LIMIT(row -> Numbers.exact(row.nodeLimit())),
    HOST(row -> Csv.guarded(row.host())),
    STATUS(row -> row.result().status().toString()),
    STOPPED_BY(row -> row.result().stoppedBy().map(Names::typed).orElse("")),
    VIOLATIONS(row -> Numbers.exact(row.result().violations())),
    SCORE(row -> Numbers.exact(row.result().score())),
    BEST_KNOWN(row -> Numbers.exact(row.bestKnown())),
    BOUND(row -> Numbers.exact(row.result().bound())),
    PROVEN(row -> row.result().hasAnswer() ? Boolean.toString(row.result().proven()) : ""),

    MESSAGE(row -> Csv.guarded(row.result().message()));

    private final Column column = Column.of(name().toLowerCase(Locale.ROOT));
    private final Function<RunRow, String> cell;

    Field(Function<RunRow, String> cell) {
      this.cell = cell;
    }

    String text(Table.Row row) {
      return Csv.unguarded(row.text(column));
    }

    /** Reads a text that many rows have in common, so that they share one string. */
    String sharedText(Table.Row row) {
      return text(row).intern();
    }

    double number(Table.Row row) {
      return row.plainNumber(column);
    }

    int count(Table.Row row) {
      return row.integer(column, 1, Integer.MAX_VALUE);
    }
  }

  static String line(RunRow row) {
    return line(field -> field.cell.apply(row), cost -> cost.format(row.cost().get(cost)));
  }

  private static String line(
      Function<Field, String> fieldCell, Function<CostColumn, String> costCell) {
    List<String> cells = new ArrayList<>(FIELDS.size() + COSTS.size());
    for (Field field : FIELDS) {
      if (field == Field.MESSAGE) {
        CostColumn.ALL.forEach(cost -> cells.add(costCell.apply(cost)));
      }
      cells.add(fieldCell.apply(field));
    }
    return Csv.line(cells);
  }

  /** Reads the rows of a folder, except a last one that a kill has cut short. */
  static List<RunRow> read(Path folder, Manifest manifest) {
    List<RunRow> rows = new ArrayList<>();
    Set<RunKey> seen = new HashSet<>();
    RunKeyReader keys = new RunKeyReader(manifest);
    Map<String, Table.Row> rounded = new LinkedHashMap<>();
    Table.read(
        LineFile.wholeLines(folder.resolve(NAME), HEADER),
        FIELDS.stream().map(field -> field.column).toList(),
        cells -> {
          RunRow row = parse(cells, keys.original(key(cells), Field.RUN.text(cells), cells));
          if (!seen.add(row.key())) {
            throw cells.error("an earlier row has the same instance, solver, seed and round");
          }
          for (Field field : SCORES) {
            if (ExactNumbers.showsRounding(cells.text(field.column))) {
              rounded.put(row.id(), cells);
            }
          }
          rows.add(row);
        });
    ExactNumbers.restore(DetailFile.EXACT.in(folder), rows, rounded);
    if (!rounded.isEmpty()) {
      throw rounded.values().iterator().next().error(ExactNumbers.LOST);
    }
    return rows;
  }

  /** Passes the key of each row to an action, and keeps no row in memory. */
  static void forEachKey(Path file, Consumer<RunKey> action) {
    Table.read(
        LineFile.wholeLines(file, HEADER),
        FIELDS.stream().map(field -> field.column).toList(),
        row -> action.accept(key(row)));
  }

  private static RunKey key(Table.Row row) {
    InstanceKey instance =
        new InstanceKey(
            Field.DOMAIN.sharedText(row), Field.SET.sharedText(row), Field.INSTANCE.count(row));
    return new RunKey(
        instance, Field.SOLVER.sharedText(row), Field.SEED.count(row), Field.ROUND.count(row));
  }

  private static RunRow parse(Table.Row row, RunKey key) {
    return new RunRow(
        Field.RUN.text(row),
        key,
        Field.NAME.sharedText(row),
        Field.TIME_LIMIT_MS.number(row),
        Field.NODE_LIMIT.number(row),
        Field.HOST.sharedText(row),
        Field.BEST_KNOWN.number(row),
        result(row),
        Cost.of(cost -> row.plainNumber(requireNonNull(COSTS.get(cost)))));
  }

  private static Result result(Table.Row row) {
    Result result =
        new Result(
            Csv.constant(row, Field.STATUS.column, STATUSES),
            Field.STOPPED_BY.text(row).isEmpty()
                ? Optional.empty()
                : requireNonNull(
                    SHARED_CAUSES.get(Csv.constant(row, Field.STOPPED_BY.column, STOP_CAUSES))),
            Field.VIOLATIONS.number(row),
            Field.SCORE.number(row),
            Field.BOUND.number(row),
            Boolean.parseBoolean(Field.PROVEN.text(row)),
            Field.MESSAGE.sharedText(row));
    if (result.hasAnswer() && Double.isNaN(result.score() + result.violations())) {
      throw row.error("a row with the status ok needs its score and violations");
    }
    return result;
  }
}
