package dev.gauntlet.results.folder;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Csv;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The format of {@code instances.csv}. */
final class InstancesFile {
  static final String NAME = "instances.csv";

  private static final String FEATURE = "feature_";
  private static final Column DOMAIN = Column.of("domain");
  private static final Column SET = Column.of("set");
  private static final Column NUMBER = Column.of("instance");
  private static final Column INSTANCE_NAME = Column.of("name");
  private static final Column FINGERPRINT = Column.of("fingerprint");
  private static final Column SENSE = Column.of("sense");
  private static final Column BEST_KNOWN = Column.of("best_known");
  private static final List<Column> COLUMNS =
      List.of(DOMAIN, SET, NUMBER, INSTANCE_NAME, FINGERPRINT, SENSE, BEST_KNOWN);

  private InstancesFile() {}

  static void write(Path file, Collection<InstanceRow> rows) throws IOException {
    Set<String> features = new LinkedHashSet<>();
    rows.forEach(row -> features.addAll(row.features().keySet()));
    List<String> header = new ArrayList<>();
    COLUMNS.forEach(column -> header.add(column.toString()));
    features.forEach(feature -> header.add(FEATURE + feature));
    AtomicFile.write(file, Csv.line(header), rows.stream().map(row -> line(row, features)));
  }

  private static String line(InstanceRow row, Set<String> features) {
    List<String> cells =
        new ArrayList<>(
            List.of(
                Csv.guarded(row.key().domain()),
                Csv.guarded(row.key().set()),
                Integer.toString(row.key().number()),
                Csv.guarded(row.name()),
                row.fingerprint(),
                Names.typed(row.sense()),
                Numbers.exact(row.bestKnown())));
    features.forEach(feature -> cells.add(Csv.guarded(row.features().getOrDefault(feature, ""))));
    return Csv.line(cells);
  }

  /**
   * Reads the rows. The runs give back the best-known scores that a spreadsheet has rounded.
   *
   * @param hash the hash that the file had when Gauntlet wrote it; empty if that is not known
   */
  static Map<InstanceKey, InstanceRow> read(Path file, String hash, List<RunRow> runs) {
    boolean isSavedAgain = !hash.isEmpty() && !hash.equals(Hashes.sha256(file));
    Map<InstanceKey, Double> exact = new HashMap<>();
    runs.stream()
        .filter(run -> !Double.isNaN(run.bestKnown()))
        .forEach(run -> exact.put(run.key().instance(), run.bestKnown()));
    Map<InstanceKey, InstanceRow> rows = new LinkedHashMap<>();
    Map<Map<String, String>, Map<String, String>> shared = new HashMap<>();
    Table.read(
        TextFile.at(file),
        COLUMNS,
        row -> {
          InstanceKey key =
              new InstanceKey(
                  Csv.unguarded(row.text(DOMAIN)).intern(),
                  Csv.unguarded(row.text(SET)).intern(),
                  row.integer(NUMBER, 1, Integer.MAX_VALUE));
          double saved = row.plainNumber(BEST_KNOWN);
          double bestKnown = saved;
          if (ExactNumbers.showsRounding(row.text(BEST_KNOWN))) {
            bestKnown = ExactNumbers.recovered(saved, exact.getOrDefault(key, Double.NaN), row);
          } else if (isSavedAgain) {
            // In a file as Gauntlet wrote it, a rounder score comes from a later command and is
            // meant.
            bestKnown = ExactNumbers.unrounded(saved, exact.getOrDefault(key, saved));
          }
          rows.put(
              key,
              new InstanceRow(
                  key,
                  Csv.unguarded(row.text(INSTANCE_NAME)),
                  row.text(FINGERPRINT),
                  Csv.constant(row, SENSE, List.of(Sense.values())),
                  bestKnown,
                  shared.computeIfAbsent(features(row), same -> same)));
        });
    return rows;
  }

  private static Map<String, String> features(Table.Row row) {
    Map<String, String> features = new LinkedHashMap<>();
    for (int index = 0; index < row.header().size(); index++) {
      String heading = row.header().get(index);
      if (heading.startsWith(FEATURE) && !row.text(index).isEmpty()) {
        features.put(heading.substring(FEATURE.length()), Csv.unguarded(row.text(index)));
      }
    }
    return features;
  }
}
