package dev.gauntlet.report;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Comparison;
import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.Summary;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Display;
import dev.gauntlet.results.Status;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The chapter for a ranking. */
public final class RankingTable implements Chapter {
  private final Ranking ranking;
  private final Sheet sheet;

  RankingTable(Ranking ranking) {
    this.ranking = ranking;
    sheet = sheet(ranking);
  }

  @Override
  public String domain() {
    return ranking.section().domain();
  }

  @Override
  public Optional<Comparison> comparison() {
    return Optional.of(ranking.section())
        .filter(section -> section.entrants().size() > 1)
        .map(Comparison::of);
  }

  @Override
  public List<String> coloured() {
    List<String> leaders =
        ranking.summaries().stream().limit(Palette.COLOURS.size()).map(Summary::label).toList();
    return labels().stream().filter(leaders::contains).toList();
  }

  @Override
  public List<String> labels() {
    return ranking.section().entrants().stream().map(Entrant::label).toList();
  }

  @Override
  public List<String> warnings() {
    Stream<String> ofInput =
        ranking.section().notes().stream()
            .filter(note -> note.contains(": warning: "))
            .map(note -> note.replaceFirst(": warning: ", ": "));
    Stream<String> cautions =
        ranking.section().displays(Display.Caution.class).stream()
            .filter(
                caution ->
                    ranking.summaries().stream()
                        .anyMatch(row -> !Double.isNaN(row.mean(caution.metric()))))
            .map(Display.Caution::text);
    return Stream.of(ofInput, cautions, ranking.warnings().stream())
        .flatMap(lines -> lines)
        .toList();
  }

  @Override
  public Stream<Figure> figures() {
    Section section = ranking.section();
    if (section.trials().noneMatch(Trial::solved)) {
      return Stream.empty();
    }
    return Stream.<Function<Section, Stream<Figure>>>of(
            DomainFigures::of,
            AnytimeFigures::of,
            EffortFigures::of,
            RivalFigures::of,
            SweepFigures::of,
            ScoreFigure::of,
            FeatureFigures::of)
        .parallel()
        .flatMap(kind -> kind.apply(section));
  }

  @Override
  public String title() {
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

  @Override
  public List<Sheet> sheets() {
    return List.of(sheet);
  }

  private static Sheet sheet(Ranking ranking) {
    List<Summary> rows = ranking.summaries();
    String unit = ranking.section().scoreUnit();
    boolean isAnswered = rows.stream().anyMatch(row -> row.count(Status.OK) > 0);
    boolean violated = rows.stream().anyMatch(row -> row.violations() > 0);
    Stream<Sheet.Strip> scores =
        Stream.of(
            Sheet.figures("#", rows, row -> Integer.toString(rows.indexOf(row) + 1)),
            Sheet.words("solver", rows, row -> Names.shortened(row.label())),
            Sheet.figures("solved", rows, row -> row.count(Status.OK) + "/" + row.expected()),
            Sheet.figures(
                "points", rows, row -> Double.isNaN(row.points()) ? "" : points(row.points())),
            Sheet.figures(
                "violations", rows, row -> violated ? Numbers.readable(row.violations()) : ""),
            Sheet.figures("mean " + unit, rows, row -> Numbers.readable(row.meanScore())));
    Stream<Sheet.Strip> own =
        ranking.section().displays(Display.Mean.class).stream()
            .map(
                mean ->
                    Sheet.figures(
                        mean.heading(), rows, row -> Numbers.readable(row.mean(mean.metric()))));
    Stream<Sheet.Strip> costs =
        Stream.of(
            Sheet.figures(
                "best",
                rows,
                row -> rows.size() > 1 && isAnswered ? Long.toString(row.best()) : ""),
            Sheet.figures(
                "proven", rows, row -> row.proven() > 0 ? Long.toString(row.proven()) : "-"),
            Sheet.figures("at known", rows, row -> Numbers.readable(row.hits())),
            Sheet.figures("gap %", rows, row -> Numbers.readable(row.meanGap())),
            Sheet.figures("TTS 99%", rows, row -> Sheet.time(row.medianTimeToSolution())),
            Sheet.figures("time", rows, row -> Sheet.time(row.cost().wallMs())),
            Sheet.figures("nodes", rows, row -> Sheet.count(row.cost().nodes())),
            Sheet.figures("nodes/s", rows, row -> Sheet.count(row.nodesPerSecond())),
            Sheet.words("no answer", rows, RankingTable::unanswered));
    return Sheet.of(
        Stream.of(scores, own, costs).flatMap(strips -> strips).toArray(Sheet.Strip[]::new));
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
  @Override
  public List<String> remarks() {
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
}
