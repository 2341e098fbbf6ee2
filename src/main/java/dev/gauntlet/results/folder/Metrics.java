package dev.gauntlet.results.folder;

import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Table;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The metrics of a folder's runs. Only the metrics that were asked for are in memory. Thread-safe.
 */
public final class Metrics {
  private static final Column RUN = Column.of("run");
  private static final Column NAME = Column.of("name");
  private static final Column VALUE = Column.of("value");
  private static final double[] ABSENT = {};

  private final ResultsFolder folder;
  private final Set<String> likely;
  private final Map<String, double[]> held = new HashMap<>();
  private final Set<String> names = new LinkedHashSet<>();
  private final RunIndex index;

  /** Receives one line of the file. */
  public interface Visitor {
    void visit(String run, String name, double value);
  }

  /**
   * Reads the {@code likely} metrics along with the first that is asked for, to save passes over
   * the file.
   */
  public Metrics(ResultsFolder folder, Set<String> likely) {
    this.folder = folder;
    this.likely = likely;
    index = new RunIndex(folder.runs());
  }

  /** A metric of a run, or NaN. */
  public synchronized double of(String name, RunRow run) {
    if (!held.containsKey(name)) {
      read(name);
    }
    double[] values = held.getOrDefault(name, ABSENT);
    return values.length == 0 ? Double.NaN : values[index.of(run)];
  }

  /** The names of all metrics. */
  public synchronized Set<String> names() {
    if (held.isEmpty()) {
      read("");
    }
    return names;
  }

  private void read(String asked) {
    Set<String> wanted = new HashSet<>(held.isEmpty() ? likely : Set.of());
    wanted.add(asked);
    forEach(
        name -> {
          names.add(name);
          return wanted.contains(name);
        },
        (run, name, value) ->
            held.computeIfAbsent(name, key -> unknowns())[index.find(run).orElseThrow()] = value);
    wanted.forEach(name -> held.putIfAbsent(name, ABSENT));
  }

  private double[] unknowns() {
    double[] values = new double[folder.runs().size()];
    Arrays.fill(values, Double.NaN);
    return values;
  }

  /**
   * Streams the values whose names pass a test. A line that no row has committed may be cut short,
   * and is skipped.
   */
  public synchronized void forEach(Predicate<String> wanted, Visitor visitor) {
    Path file = DetailFile.METRICS.in(folder.path());
    if (Files.exists(file)) {
      Table.read(
          LineFile.wholeLines(file, DetailFile.METRICS.header()),
          List.of(RUN, NAME, VALUE),
          row -> {
            String name = Csv.unguarded(row.text(NAME));
            if (wanted.test(name) && index.find(row.text(RUN)).isPresent()) {
              visitor.visit(row.text(RUN), name, row.plainNumber(VALUE));
            }
          });
    }
  }
}
