package dev.gauntlet.results.folder;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.lines.JsonLines;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleBiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The format of {@code exact.jsonl}. It repeats those scores of {@code runs.csv} that a spreadsheet
 * may round when it saves the file, so that a rounded score never becomes the true one.
 */
final class ExactNumbers {
  /** The cause for refusing a rounded score that cannot be restored. */
  static final String LOST =
      "a spreadsheet has rounded a score in this row, and the folder has no exact copy of it; restore the file from before it was saved";

  private static final String SCORE = "score";
  private static final String BOUND = "bound";
  private static final String BEST_KNOWN = "best_known";

  /** Spreadsheets show whole numbers below this in full. */
  private static final double MIN_ROUNDED_WHOLE_NUMBER = 1e8;

  /** An exponent, as in 1.23457E+11. A short form such as 1.5E-05 has lost no digits. */
  private static final Pattern ROUNDED = Pattern.compile("(?i).*(e\\+?\\d+|[.,]\\d{2,}e-\\d+)");

  private ExactNumbers() {}

  /** The line for a row, if the row has a number that could be rounded. */
  static Optional<String> line(RunRow row) {
    Map<String, Object> numbers = new LinkedHashMap<>(Map.of(JsonLines.RUN, row.id()));
    BiConsumer<String, Double> add =
        (key, number) -> {
          if (Double.isFinite(number)
              && (number != Math.rint(number) || Math.abs(number) >= MIN_ROUNDED_WHOLE_NUMBER)) {
            numbers.put(key, number);
          }
        };
    add.accept(SCORE, row.result().score());
    add.accept(BOUND, row.result().bound());
    add.accept(BEST_KNOWN, row.bestKnown());
    return numbers.size() == 1
        ? Optional.empty()
        : Optional.of(JsonLines.JSON.valueToTree(numbers) + "\n");
  }

  /** Appends the lines that a file lacks for some rows. */
  static void addMissing(Path file, Stream<RunRow> rows) throws IOException {
    try (LineFile lines = new LineFile(file, "")) {
      Set<String> present = new HashSet<>();
      JsonLines.scan(file, (run, span) -> run.ifPresent(present::add));
      lines.append(
          rows.filter(row -> !present.contains(row.id())).flatMap(row -> line(row).stream()));
      lines.sync();
    }
  }

  /**
   * Whether a cell shows that a spreadsheet rounded it. Gauntlet itself never writes an exponent.
   */
  static boolean showsRounding(String cell) {
    return (cell.indexOf('E') >= 0 || cell.indexOf('e') >= 0) && ROUNDED.matcher(cell).matches();
  }

  /**
   * Puts the exact numbers back into the rows.
   *
   * @param rounded the cells of the rows that show rounding, by run id; those that are restored are
   *     removed
   */
  static void restore(Path file, List<RunRow> rows, Map<String, Table.Row> rounded) {
    if (file.toFile().length() == 0) {
      return;
    }
    RunIndex runs = new RunIndex(rows);
    try (BufferedReader lines =
        new TextFile(file.toString(), () -> Files.newInputStream(file)).reader()) {
      for (String line; (line = lines.readLine()) != null; ) {
        JsonNode exact = parse(line);
        String id = exact.path(JsonLines.RUN).asText();
        runs.find(id)
            .ifPresent(
                index ->
                    rows.set(
                        index,
                        restored(rows.get(index), exact, Optional.ofNullable(rounded.remove(id)))));
      }
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.toString(), e);
    }
  }

  /** A line that a kill has cut short names no run. */
  private static JsonNode parse(String line) {
    try {
      return JsonLines.JSON.readTree(line);
    } catch (JsonProcessingException e) {
      return JsonLines.JSON.missingNode();
    }
  }

  private static RunRow restored(RunRow row, JsonNode line, Optional<Table.Row> cells) {
    ToDoubleBiFunction<String, Double> restored =
        (key, saved) -> {
          double exact = line.path(key).asDouble(Double.NaN);
          return cells.isPresent() && showsRounding(cells.get().text(Column.of(key)))
              ? recovered(saved, exact, cells.get())
              : unrounded(saved, exact);
        };
    return row.withScores(
        restored.applyAsDouble(SCORE, row.result().score()),
        restored.applyAsDouble(BOUND, row.result().bound()),
        restored.applyAsDouble(BEST_KNOWN, row.bestKnown()));
  }

  /**
   * Returns the exact number for a cell that shows rounding, or refuses the row if it is another
   * number.
   */
  static double recovered(double saved, double exact, Table.Row row) {
    if (Math.abs(saved - exact) <= lastDigit(saved) / 2 || unrounded(saved, exact) == exact) {
      return exact;
    }
    throw row.error(LOST);
  }

  private static double lastDigit(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().ulp().doubleValue();
  }

  /**
   * Returns the exact number if the saved one is a rounding of it. Any other change is the user's
   * edit.
   */
  static double unrounded(double saved, double exact) {
    if (saved == exact || Double.isNaN(saved) || Double.isNaN(exact)) {
      return saved;
    }

    // A spreadsheet keeps 15 digits at most, and may cut off the rest where others round.
    double tolerance =
        Math.max(
            Math.min(lastDigit(saved) / 2, Math.max(0.5, Math.abs(saved) / 100)),
            Math.abs(saved) * 1e-14);
    return Math.abs(saved - exact) <= tolerance + Math.ulp(exact) ? exact : saved;
  }
}
