package dev.gauntlet.report;

import static java.util.Comparator.comparingDouble;

import dev.gauntlet.analysis.Comparison;
import dev.gauntlet.analysis.Duel;
import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Known;
import dev.gauntlet.analysis.Pair;
import dev.gauntlet.analysis.Totals;
import dev.gauntlet.api.Sense;
import dev.gauntlet.results.Cost;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.SignedRank;
import dev.gauntlet.stats.Significance;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Quantity;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The chapter for a comparison. */
public final class ComparisonTable implements Chapter {
  private static final int MOVERS = 5;

  private final Comparison comparison;
  private final List<Row> rows = new ArrayList<>();
  private final List<Totals> totals;

  /** The intervals are drawn once, for all formats. */
  private record Row(
      String group,
      Comparison.Finding finding,
      Estimate difference,
      Estimate time,
      Estimate nodes) {
    Row(String group, Comparison.Finding finding) {
      this(
          group,
          finding,
          finding.duel().difference(),
          finding.duel().ratio(Cost::wallMs),
          finding.duel().ratio(Cost::nodes));
    }

    Duel duel() {
      return finding.duel();
    }
  }

  /** Takes the comparison, and the same within groups of instances. */
  public ComparisonTable(Comparison comparison, Map<String, Comparison> groups) {
    this.comparison = comparison;
    comparison
        .findings()
        .forEach(finding -> rows.add(new Row(groups.isEmpty() ? "" : "all", finding)));
    groups.forEach(
        (name, group) -> group.findings().forEach(finding -> rows.add(new Row(name, finding))));
    totals = Totals.of(comparison.entrants());
  }

  @Override
  public String domain() {
    return comparison.baseline().sets().get(0).source().domain();
  }

  @Override
  public String title() {
    return domain()
        + ": "
        + comparison.measure()
        + " against "
        + Names.shortened(comparison.baseline().label());
  }

  @Override
  public List<String> labels() {
    return comparison.entrants().stream().map(Entrant::label).toList();
  }

  @Override
  public List<Sheet> sheets() {
    List<Sheet> sheets =
        new ArrayList<>(
            List.of(
                findings(comparison, rows),
                Sheet.of(
                    Sheet.words("solver", totals, Totals::label),
                    Sheet.figures(
                        "solved",
                        totals,
                        row -> Numbers.readable(row.solved()) + "/" + row.instances()),
                    Sheet.figures("relative %", totals, row -> Numbers.readable(row.relative())),
                    Sheet.figures(
                        "PAR-2",
                        totals,
                        row ->
                            Double.isNaN(row.par2Ms())
                                ? "-"
                                : Quantity.TIME.format(row.par2Ms() * 1e6)))));
    comparison.findings().stream()
        .map(Comparison.Finding::duel)
        .forEach(
            duel -> sheets.add(duel.acrossSeeds().isEmpty() ? movers(duel) : acrossSeeds(duel)));
    return sheets.stream().filter(sheet -> sheet.height() > 0).toList();
  }

  /** The table with a verdict on each solver. */
  static Sheet findingsOf(Comparison comparison) {
    return findings(
        comparison, comparison.findings().stream().map(finding -> new Row("", finding)).toList());
  }

  private static Sheet findings(Comparison comparison, List<Row> rows) {
    return Sheet.of(
        Sheet.words("group", rows, Row::group),
        Sheet.words(
            "against " + Names.shortened(comparison.baseline().label()),
            rows,
            row -> Names.shortened(row.duel().solver().label())),
        Sheet.words("verdict", rows, row -> row.finding.words()),
        Sheet.figures(
            "wins/ties/losses",
            rows,
            row -> row.duel().count(1) + "/" + row.duel().count(0) + "/" + row.duel().count(-1)),
        Sheet.figures("p", rows, row -> p(row.finding.p())),
        Sheet.figures(comparison.measure() + " difference", rows, row -> interval(row.difference)),
        Sheet.figures("time ratio", rows, row -> interval(row.time)),
        Sheet.figures("node ratio", rows, row -> interval(row.nodes)),
        Sheet.figures(
            "p solved", rows, row -> row.duel().solvedP() == 1 ? "-" : p(row.duel().solvedP())));
  }

  /** One table with every figure in a cell of its own, for other programs. */
  public Sheet tidy() {
    Map<String, Function<Row, String>> words = new LinkedHashMap<>();
    words.put("domain", row -> domain());
    words.put("group", row -> row.group.isEmpty() ? "all" : row.group);
    words.put("solver", row -> row.duel().solver().label());
    words.put("baseline", row -> comparison.baseline().label());
    words.put("metric", row -> comparison.measure().toString());
    words.put("verdict", row -> row.finding.words().replaceFirst(" \\(.*", ""));
    Map<String, ToDoubleFunction<Row>> figures = new LinkedHashMap<>();
    figures.put("wins", row -> (double) row.duel().count(1));
    figures.put("ties", row -> (double) row.duel().count(0));
    figures.put("losses", row -> (double) row.duel().count(-1));
    figures.put("p", row -> row.duel().test().p());
    figures.put("p_holm", row -> row.finding.p());
    figures.put("p_solved", row -> row.duel().solvedP());
    figures.put("common", row -> (double) row.duel().common());
    addInterval(figures, "difference", Row::difference);
    addInterval(figures, "time_ratio", Row::time);
    addInterval(figures, "node_ratio", Row::nodes);
    figures.put(
        "solved", row -> totalsOf(row).mapToDouble(Totals::solved).findFirst().orElse(Double.NaN));
    figures.put(
        "relative_percent",
        row -> totalsOf(row).mapToDouble(Totals::relative).findFirst().orElse(Double.NaN));
    figures.put(
        "par2_ms", row -> totalsOf(row).mapToDouble(Totals::par2Ms).findFirst().orElse(Double.NaN));
    List<Sheet.Strip> strips = new ArrayList<>();
    words.forEach((heading, cell) -> strips.add(Sheet.words(heading, rows, cell)));
    figures.forEach(
        (heading, cell) ->
            strips.add(
                Sheet.figures(heading, rows, row -> Numbers.exact(cell.applyAsDouble(row)))));
    strips.add(
        Sheet.words(
            "test",
            rows,
            row -> row.finding.words().contains("Mann") ? "mann-whitney" : "wilcoxon"));
    return new Sheet(strips);
  }

  private Stream<Totals> totalsOf(Row row) {
    return totals.stream()
        .filter(
            each -> !row.group.contains("=") && each.label().equals(row.duel().solver().label()));
  }

  private static void addInterval(
      Map<String, ToDoubleFunction<Row>> figures, String name, Function<Row, Estimate> estimate) {
    figures.put(name, row -> estimate.apply(row).value());
    figures.put(name + "_low", row -> estimate.apply(row).low());
    figures.put(name + "_high", row -> estimate.apply(row).high());
  }

  private static Sheet movers(Duel duel) {
    List<Pair> moved =
        duel.pairs().stream()
            .filter(pair -> pair.advantage() != 0)
            .sorted(comparingDouble(pair -> -Math.abs(pair.advantage())))
            .limit(MOVERS)
            .toList();
    return Sheet.of(
        Sheet.words(
            "moved most under " + Names.shortened(duel.solver().label()),
            moved,
            pair -> pair.instance().key().set() + " " + pair.name()),
        Sheet.figures("baseline", moved, pair -> value(pair.theirMean())),
        Sheet.figures("solver", moved, pair -> value(pair.ourMean())),
        Sheet.words("change", moved, pair -> pair.advantage() > 0 ? "better" : "worse"));
  }

  private static Sheet acrossSeeds(Duel duel) {
    List<SignedRank> tests = duel.acrossSeeds();
    List<Integer> places = IntStream.range(0, tests.size()).boxed().toList();
    Function<Integer, Pair> pair = duel.pairs()::get;
    List<Sheet.Strip> strips =
        new ArrayList<>(
            List.of(
                Sheet.words(
                    "across seeds: " + Names.shortened(duel.solver().label()),
                    places,
                    place -> pair.apply(place).name())));
    List<String> headings = List.of("best", "mean", "deviation", "hits");
    for (boolean ofBaseline : List.of(false, true)) {
      headings.forEach(
          heading ->
              strips.add(
                  Sheet.figures(
                      (ofBaseline ? "baseline's " : "") + heading,
                      places,
                      place ->
                          spread(pair.apply(place), ofBaseline).get(headings.indexOf(heading)))));
    }
    strips.add(Sheet.figures("p", places, place -> p(tests.get(place).p())));
    strips.add(
        Sheet.words(
            "verdict",
            places,
            place ->
                tests.get(place).p() >= Significance.LEVEL
                    ? "cannot tell yet"
                    : tests.get(place).direction() > 0 ? "better" : "worse"));
    return new Sheet(strips);
  }

  /** A hit reaches the best known score, or failing that the best that either has. */
  private static List<String> spread(Pair pair, boolean ofBaseline) {
    DoubleBinaryOperator better = pair.sense() == Sense.MIN ? Math::min : Math::max;
    double[] values = pair.values(ofBaseline).toArray();
    double mean = Known.mean(DoubleStream.of(values));
    double seen =
        DoubleStream.concat(pair.values(true), pair.values(false))
            .reduce(better)
            .orElse(Double.NaN);
    double target =
        (pair.measure().toString().equals("score") && !Double.isNaN(pair.instance().bestKnown()))
            ? pair.instance().bestKnown()
            : seen;
    return List.of(
        value(DoubleStream.of(values).reduce(better).orElse(Double.NaN)),
        value(mean),
        Numbers.readable(
            values.length < 2
                ? Double.NaN
                : Math.sqrt(
                    DoubleStream.of(values).map(each -> (each - mean) * (each - mean)).sum()
                        / (values.length - 1))),
        DoubleStream.of(values).filter(each -> pair.sense().reaches(each, target)).count()
            + "/"
            + pair.seeds());
  }

  private static String value(double mean) {
    return Double.isNaN(mean) ? "none" : Numbers.readable(mean);
  }

  private static String p(double p) {
    return p < 0.001 ? "<0.001" : Numbers.significant(p, 2);
  }

  private static String interval(Estimate estimate) {
    return Numbers.readable(estimate.value())
        + (Double.isNaN(estimate.low())
            ? ""
            : " ["
                + Numbers.readable(estimate.low())
                + " to "
                + Numbers.readable(estimate.high())
                + "]");
  }

  @Override
  public List<String> remarks() {
    Stream<String> partial =
        comparison.findings().stream()
            .map(Comparison.Finding::duel)
            .filter(duel -> duel.common() < duel.pairs().size())
            .map(
                duel ->
                    "For %s, the difference and the ratios cover only the %s of %s that both solve; the verdict counts all."
                        .formatted(
                            Names.shortened(duel.solver().label()),
                            duel.common(),
                            duel.pairs().size()));
    return Stream.concat(
            Stream.of(
                "p is from Wilcoxon's signed-rank test with Holm's correction, failures ranked last, or across seeds from Mann-Whitney's; brackets hold 95% bootstrap intervals."),
            partial)
        .toList();
  }

  @Override
  public List<String> warnings() {
    return comparison.warnings();
  }

  @Override
  public Stream<Figure> figures() {
    return Stream.empty();
  }
}
