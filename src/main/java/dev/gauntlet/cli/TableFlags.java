package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.report.display.TableFormat;
import dev.gauntlet.report.table.TableRequest;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The flags of {@code table}, which are also the keys of a {@code [[table]]} in an experiment file.
 */
final class TableFlags {
  @Option(
      names = "--by",
      paramLabel = "solver|instance|run|FEATURE",
      description = "What a row stands for. Default solver.")
  private String rows = "solver";

  @Option(
      names = "--columns",
      paramLabel = "A,B",
      split = ",",
      description =
          "Columns, metrics, features or solver options. Several runs give their mean, or write median:, min:, max:, sum:, sd: or typical: before the name.")
  private List<String> columns = new ArrayList<>();

  @Option(
      names = "--format",
      paramLabel = "text|csv|markdown|latex",
      description = "Default: by the ending of --out, or else text.")
  private Optional<String> format = Optional.empty();

  @Option(
      names = "--layout",
      paramLabel = "wide|long",
      description =
          "By instance or feature: columns or rows for each solver. Default: wide if that is narrow enough, but long in CSV.")
  private Optional<String> layout = Optional.empty();

  @Option(
      names = "--decimals",
      paramLabel = "N",
      description = "Digits after the decimal point. CSV is always exact.")
  private Optional<Integer> decimals = Optional.empty();

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Write to this file. Default: standard output.")
  private Optional<Path> file = Optional.empty();

  @Mixin private SelectionFlags selection;

  SelectionFlags selection() {
    return selection;
  }

  Optional<Path> file() {
    return file;
  }

  /** Refuses what is wrong with the flags whatever the results are. */
  void check() {
    request();
  }

  /**
   * Writes the table to its file, or else prints it.
   *
   * @param resolveOut turns the name of the file into its path
   */
  void write(
      Analysis unfiltered, UnaryOperator<Path> resolveOut, PrintWriter out, Consumer<String> notes)
      throws IOException {
    if (file.isPresent()) {
      Path path = resolveOut.apply(file.get());
      request().write(unfiltered, selection.filter(), path, notes);
      out.println("Table: " + path);
    } else {
      request().prepare(unfiltered, selection.filter(), notes).writeTo(out);
    }
    out.flush();
  }

  private TableRequest request() {
    return new TableRequest(
        rows.strip(),
        columns,
        format.map(TableFormat::parse).or(() -> file.map(TableFormat::of)).orElse(TableFormat.TEXT),
        layout.map(
            name ->
                Names.find("layout", name, List.of(TableRequest.Layout.values()), Names::typed)),
        decimals.map(OptionalInt::of).orElse(OptionalInt.empty()));
  }
}
