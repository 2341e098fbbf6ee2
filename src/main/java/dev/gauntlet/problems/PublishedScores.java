package dev.gauntlet.problems;

import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The best-known scores of the public sets. They are kept by fingerprint, so an instance has its
 * score whatever file it comes in, and has none under options that make it another problem.
 */
final class PublishedScores {
  private static final Column FINGERPRINT = Column.of("fingerprint");
  private static final Column SCORE = Column.of("best_known");
  private static final Map<String, Map<String, Double>> BY_DOMAIN = new ConcurrentHashMap<>();

  private PublishedScores() {}

  /** The score of an instance, or NaN. */
  static double of(InstanceSet<?> set, int number) {
    Map<String, Double> scores =
        BY_DOMAIN.computeIfAbsent(set.domain().name(), PublishedScores::read);
    return scores.isEmpty() ? Double.NaN : scores.getOrDefault(set.fingerprint(number), Double.NaN);
  }

  private static Map<String, Double> read(String domain) {
    String path = "best-known/" + domain + ".csv";
    Map<String, Double> scores = new HashMap<>();
    Catalogue.find(path)
        .ifPresent(
            opener ->
                Table.read(
                    new TextFile(path, opener),
                    List.of(FINGERPRINT, SCORE),
                    row -> scores.put(row.text(FINGERPRINT), row.number(SCORE))));
    return scores;
  }
}
