package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.api.Contest;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.Status;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A ranking in words and figures, the same on the terminal and on the page. */
public final class RankingTable {
  private final Ranking ranking;

  public RankingTable(Ranking ranking) {
    this.ranking = ranking;
  }

  /** Names the section. */
  String title() {
    Section section = ranking.section();
    return "%s: %s (%s)"
        .formatted(
            section.domain(),
            Names.shortened(
                section.setNames().stream()
                    .map(name -> name.replaceFirst("^" + Pattern.quote(section.domain() + "/"), ""))
                    .collect(joining(", "))),
            Numbers.counted(section.instances().size(), "instance"));
  }

  Sheet sheet() {
    List<Summary> rows = ranking.summaries();
    String unit = ranking.section().scoreUnit();
    boolean violated = rows.stream().anyMatch(row -> row.violations() > 0);
    return Sheet.of(
        Sheet.figures("#", rows, row -> Integer.toString(rows.indexOf(row) + 1)),
        Sheet.words("solver", rows, row -> Names.shortened(row.label())),
        Sheet.figures("solved", rows, row -> row.count(Status.OK) + "/" + row.expected()),
        Sheet.figures(
            "points", rows, row -> Double.isNaN(row.points()) ? "" : points(row.points())),
        Sheet.figures(
            "violations", rows, row -> violated ? Numbers.readable(row.violations()) : ""),
        Sheet.figures("mean " + unit, rows, row -> Numbers.readable(row.meanScore())),
        Sheet.figures("best", rows, row -> rows.size() > 1 ? Long.toString(row.best()) : ""),
        Sheet.figures("proven", rows, row -> row.proven() > 0 ? Long.toString(row.proven()) : "-"),
        Sheet.figures("at known", rows, row -> Numbers.readable(row.hits())),
        Sheet.figures("gap %", rows, row -> Numbers.readable(row.meanGap())),
        Sheet.figures(
            "TTS 99%", rows, row -> amount(Quantity.TIME, row.medianTimeToSolution() * 1e6)),
        Sheet.figures("time", rows, row -> amount(Quantity.TIME, row.total(Cost::wallMs) * 1e6)),
        Sheet.figures("nodes", rows, row -> amount(Quantity.COUNT, row.total(Cost::nodes))),
        Sheet.figures("nodes/s", rows, row -> amount(Quantity.COUNT, row.nodesPerSecond())),
        Sheet.words("no answer", rows, RankingTable::unanswered));
  }

  private static String amount(Quantity kind, double value) {
    return Double.isNaN(value) ? "-" : kind.format(value);
  }

  private static String unanswered(Summary row) {
    Stream<String> failures =
        Stream.of(Status.values())
            .filter(status -> status != Status.OK && row.count(status) > 0)
            .map(status -> row.count(status) + " " + status);
    return Stream.concat(
            failures, row.notRun() > 0 ? Stream.of(row.notRun() + " not run") : Stream.empty())
        .collect(joining(", "));
  }

  /** A line for each solver and contest. */
  List<String> standings() {
    List<String> sets = ranking.section().contestNames();
    List<String> lines = new ArrayList<>();
    for (Summary row : ranking.summaries()) {
      for (int set = 0; set < row.standings().size(); set++) {
        String where = ranking.section().setNames().size() > 1 ? " on " + sets.get(set) : "";
        lines.add(Names.shortened(row.label()) + where + ": " + describe(row.standings().get(set)));
      }
    }
    return lines;
  }

  /** A submission's points and its use of each budget. */
  public static String describe(Contest.Standing standing) {
    return points(standing.points())
        + " points, "
        + (standing.withinRules() ? "within budget: " : "OVER BUDGET: ")
        + standing.quotas().stream()
            .map(quota -> quota.name() + " " + quota.used() + "/" + quota.limit())
            .collect(joining(", "));
  }

  private static String points(double points) {
    return String.format(Locale.ROOT, "%.2f", points);
  }

  /** All of it, for a terminal. */
  public String text() {
    Stream<String> warnings = ranking.warnings().stream().map(warning -> "WARNING " + warning);
    String remarks =
        Stream.concat(standings().stream(), warnings).map(line -> line + "\n").collect(joining());
    return title() + "\n\n" + sheet().text() + (remarks.isEmpty() ? "" : "\n" + remarks);
  }
}
