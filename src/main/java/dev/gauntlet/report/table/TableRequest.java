package dev.gauntlet.report.table;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.select.ResultFilter;
import dev.gauntlet.api.InputException;
import dev.gauntlet.output.OutputFolder;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.text.Names;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * A table that the user has asked for.
 *
 * @param rows what a row stands for: {@code solver}, {@code instance}, {@code run} or a feature
 * @param columns the names of the columns; the default ones if there are none
 * @param format how to write it
 * @param layout where the solvers go in a table by instance or feature
 * @param decimals the digits after the decimal point; by default they depend on the values
 */
public record TableRequest(
    String rows,
    List<String> columns,
    TableFormat format,
    Optional<Layout> layout,
    OptionalInt decimals) {
  private static final int MAX_DECIMALS = 15;

  /** Where the solvers go. */
  public enum Layout {
    /** Each solver has columns of its own. */
    WIDE,
    /** Each solver has rows of its own. */
    LONG
  }

  public TableRequest {
    if (decimals.stream().anyMatch(count -> count < 0 || count > MAX_DECIMALS)) {
      throw new InputException("decimals must be from 0 to " + MAX_DECIMALS);
    }
  }

  /** A table that is ready to be written. All the user's names in it have been checked. */
  public interface Output {
    void writeTo(Writer out) throws IOException;
  }

  /**
   * Makes the table.
   *
   * @param analysis the results, not yet filtered
   * @param notes is told what the reader must know, if the format has no room for it
   * @throws InputException if a name is unknown, or nothing is left to show
   */
  public Output prepare(Analysis analysis, ResultFilter filter, Consumer<String> notes) {
    if (rows.equalsIgnoreCase("run")) {
      RunListing listing = new RunListing(withRuns(filter.forListing(analysis)), this);
      return format == TableFormat.CSV
          ? listing::writeCsv
          : written(List.of(listing.forReader()), notes);
    }
    Analysis shown = filter.forComparing(analysis);
    boolean showsMatches =
        rows.equalsIgnoreCase("solver") && columns.isEmpty() && !shown.tournaments().isEmpty();
    List<ValueTable> tables =
        new ArrayList<>(GroupTable.of(showsMatches ? shown : withRuns(shown), this));
    if (showsMatches) {
      shown.tournaments().forEach(tournament -> tables.add(MatchTable.of(tournament)));
    }
    if (format != TableFormat.CSV) {
      return written(
          tables.stream().map(table -> table.forReader(layout, decimals)).toList(), notes);
    }
    tables.stream().flatMap(table -> table.warnings().stream()).distinct().forEach(notes);
    return out -> ValueCsv.write(tables, layout.orElse(Layout.LONG), out);
  }

  /**
   * Makes the table and writes it to a file. An existing file is replaced only if it is an
   * unchanged table of Gauntlet's.
   */
  public void write(Analysis analysis, ResultFilter filter, Path file, Consumer<String> notes)
      throws IOException {
    analysis.inputs().requireOther(file);
    Output table = prepare(analysis, filter, notes);
    String name = String.valueOf(file.getFileName());
    try (OutputFolder folder =
        new OutputFolder(
            requireNonNullElse(file.getParent(), Path.of(".")),
            "table-" + Names.fileName(name),
            analysis.inputs())) {
      folder.write(
          name,
          stream -> {
            Writer out = new BufferedWriter(new OutputStreamWriter(stream, UTF_8));
            table.writeTo(out);
            out.flush();
          });
      folder.commit();
    }
  }

  private Output written(List<TitledTables> tables, Consumer<String> notes) {
    String text = format.write(tables, notes);
    return out -> out.write(text);
  }

  private static Analysis withRuns(Analysis analysis) {
    if (analysis.solvers().stream().allMatch(solver -> solver.trials().isEmpty())) {
      throw new InputException(
          analysis.tournaments().isEmpty()
              ? "the results have no run yet"
              : "the results have only matches; 'table' without --by and --columns shows the standings, and games.csv has a row for each game");
    }
    return analysis;
  }
}
