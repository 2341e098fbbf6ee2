package dev.gauntlet.runner.batch;

import dev.gauntlet.api.Outcome;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a program says about its own run, in lines {@code name = value} on standard error. */
final class SelfReport {
  private static final Pattern LINE =
      Pattern.compile(
          "(?im)^\\h*([a-z_][\\w.-]{0,63})\\h*=\\h*(true|false|[-+]?\\d*\\.?\\d+(?:e[-+]?\\d{1,2})?)\\h*$");
  private static final Set<String> NOT_METRICS =
      Set.of("score", "nodes", "proven", "optimal", "unsolvable", "bound");
  private static final int MAX_METRICS = 100;

  private final Map<String, Double> values = new LinkedHashMap<>();

  SelfReport(String errors) {
    for (Matcher line = LINE.matcher(errors); line.find(); ) {
      String name = line.group(1).toLowerCase(Locale.ROOT);
      String value = line.group(2).toLowerCase(Locale.ROOT);
      if (values.size() < MAX_METRICS || values.containsKey(name) || NOT_METRICS.contains(name)) {
        values.put(
            name, value.equals("true") ? 1 : value.equals("false") ? 0 : Double.parseDouble(value));
      }
    }
  }

  /** The nodes, or NaN if the program did not count them. */
  double nodes() {
    double nodes = values.getOrDefault("nodes", Double.NaN);
    return nodes < 0 ? Double.NaN : nodes;
  }

  Map<String, Double> metrics() {
    Map<String, Double> metrics = new LinkedHashMap<>(values);
    metrics.keySet().removeAll(NOT_METRICS);
    return metrics;
  }

  /** The answer, with the program's claims about it. */
  Outcome<String> outcome(String answer) {
    Outcome<String> outcome =
        claims("unsolvable")
            ? Outcome.unsolvable("")
            : claims("proven") || claims("optimal") ? Outcome.optimal(answer) : Outcome.of(answer);
    return withBound(outcome);
  }

  /** Adds the bound that the program claims, if it claims one. */
  Outcome<String> withBound(Outcome<String> outcome) {
    Double bound = values.get("bound");
    return bound == null ? outcome : outcome.withBound(bound);
  }

  private boolean claims(String name) {
    return values.getOrDefault(name, 0.0) != 0;
  }
}
