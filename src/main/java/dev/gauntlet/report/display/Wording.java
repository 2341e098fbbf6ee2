package dev.gauntlet.report.display;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Criteria;
import dev.gauntlet.analysis.Criterion;
import dev.gauntlet.analysis.History;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.analysis.compare.PairedSamples;
import dev.gauntlet.analysis.compare.SolverPair;
import dev.gauntlet.analysis.compare.Timing;
import dev.gauntlet.api.Sense;
import dev.gauntlet.process.TableCosts;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.stats.Estimate;
import dev.gauntlet.stats.SignFlipTest;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The sentences and headings that state measures and conclusions, for the terminal and the page.
 */
public final class Wording {
  /** Tables that are built more quickly than this are a small part of any worker's set-up. */
  private static final double MIN_TABLES_MS = 100;

  private Wording() {}

  /** The title of a section: its domain, its sets, and the numbers of instances and seeds. */
  public static String title(Section section) {
    int seeds = section.solvers().stream().mapToInt(SolverResults::seeds).max().orElse(1);
    return "%s: %s (%s)"
        .formatted(
            section.domain(),
            Names.shortened(
                section.setNames().stream()
                    .map(name -> name.replaceFirst("^" + Pattern.quote(section.domain() + "/"), ""))
                    .collect(joining(", "))),
            Numbers.counted(section.instances().size(), "instance")
                + (seeds > 1 ? ", " + Numbers.counted(seeds, "seed") : ""));
  }

  /** The title of a match: its name, its games and its clock. */
  public static String title(Tournament tournament) {
    Map<String, String> conditions = tournament.match().conditions();
    String clock =
        Optional.ofNullable(conditions.get(Setting.MOVE_NODES.toString()))
            .map(nodes -> nodes + " nodes")
            .orElse(conditions.getOrDefault(Setting.MOVE_TIME.toString(), ""));
    return "%s: match (%s%s)"
        .formatted(
            tournament.match().name(),
            Numbers.counted(tournament.games().size(), "game"),
            clock.isEmpty() ? "" : ", " + clock + " a move");
  }

  /**
   * The levels that tables show: those down to the measure, and each later one that decides between
   * two neighbours.
   */
  public static List<Criterion> decidingLevels(Ranking ranking) {
    List<Criterion> levels = ranking.criteria().levels();
    BitSet shown = new BitSet();
    shown.set(0, levels.indexOf(ranking.criteria().chosen()) + 1);
    List<SolverResults> ranked = ranking.ranked();
    int[] ids = ranking.instanceIds();
    for (int index = 1; index < ranked.size(); index++) {
      SolverResults above = ranked.get(index - 1);
      SolverResults below = ranked.get(index);
      IntStream.range(0, levels.size())
          .filter(
              level ->
                  Criterion.difference(
                          levels.get(level).merit(above, ids), levels.get(level).merit(below, ids))
                      != 0)
          .findFirst()
          .ifPresent(shown::set);
    }
    return shown.stream().mapToObj(levels::get).toList();
  }

  /** A sentence for each solver that needs tables, which are built before its runs are timed. */
  public static List<String> tables(List<SolverResults> solvers) {
    List<String> sentences = new ArrayList<>();
    for (SolverResults solver : solvers) {
      solver.trials().stream()
          .flatMap(trial -> trial.runs().stream())
          .filter(run -> !Double.isNaN(run.cost().setupMs()))
          .filter(run -> solver.folder().metrics().of(TableCosts.MS, run) >= MIN_TABLES_MS)
          .findFirst()
          .ifPresent(
              run ->
                  sentences.add(
                      "%s needs tables of %s MB, which take %s to build. The times of its runs leave that out."
                          .formatted(
                              name(solver),
                              Numbers.significant(
                                  solver.folder().metrics().of(TableCosts.MB, run), 3),
                              DisplayTable.time(
                                  solver.folder().metrics().of(TableCosts.MS, run)))));
    }
    return sentences;
  }

  /** The heading of the column for a level of the ranking. */
  public static String heading(Criterion level) {
    return switch (level.scale()) {
      case PERCENT -> level.name() + " %";
      case SUM -> level.name();
      case MEAN -> "mean " + level.name();
      case COUNT, TIME, TRIMMED_TIME -> "typical " + level.name();
      case RESTART_TIME -> "typical TTS";
    };
  }

  /** A solver's value on a level of the ranking. */
  public static String value(Criterion level, double value) {
    return switch (level.scale()) {
      case PERCENT -> Double.isNaN(value) ? "-" : String.format(Locale.ROOT, "%.2f", value);
      case SUM, MEAN -> Numbers.readable(value);
      case COUNT -> DisplayTable.count(value);
      case TIME, TRIMMED_TIME, RESTART_TIME -> DisplayTable.time(value);
    };
  }

  /** The levels of a ranking with their directions, and the reference of the relative score. */
  public static String measure(Criteria criteria) {
    List<Criterion> levels = criteria.levels();
    String ties = levels.stream().skip(1).map(Criterion::title).collect(joining(", then "));
    String text =
        "Ranked by %s (%s is better)"
                .formatted(
                    levels.get(0).title(), levels.get(0).sense() == Sense.MAX ? "higher" : "lower")
            + (ties.isEmpty() ? "." : ", then " + ties + ".");
    if (criteria.chosen().scale().isLogarithmic()) {
      return text + " It is a geometric mean, and a failure costs twice the limit.";
    }
    return criteria.measure().name().equals(Measure.RELATIVE.name())
        ? text + " " + reference(criteria)
        : text;
  }

  private static String reference(Criteria criteria) {
    if (criteria.hasTarget()) {
      return "100% reaches the target; a miss counts 0.";
    }
    return "100% is the best score of any run in the results"
        + (criteria.hasBestKnown() ? ", or the best known if that is better" : "")
        + "; a failure counts 0.";
  }

  /** One line on who won a ranking, and whether the lead is real. */
  public static String winner(PairedResult result) {
    String winner = name(result.pair().solver());
    String second = name(result.pair().baseline());
    if (result.conclusion() == Conclusion.BETTER) {
      return "%s leads %s %s.".formatted(winner, second, lead(result));
    }
    if (result.first().sign() == 0) {
      return "No winner: %s and %s tie.".formatted(winner, second);
    }
    return "No clear winner: %s is ahead of %s %s; %s."
        .formatted(
            winner,
            second,
            lead(result),
            obstacle(result).orElse("more instances or seeds may tell"));
  }

  /** The lines that set a new folder's solvers against the last run and the best ever. */
  public static List<String> changes(History history, String folder) {
    return history.stepsTo(folder).stream()
        .flatMap(
            step ->
                step.last().equals(step.best())
                    ? Stream.of(change(step, "the last run and best ever", step.last()))
                    : Stream.of(
                        change(step, "the last run", step.last()),
                        change(step, "the best ever", step.best())))
        .toList();
  }

  /** A note for each folder that the folders before it cannot be compared with. */
  public static List<String> newJudges(History history, Predicate<String> isFolderMeant) {
    return history.entries().stream()
        .filter(entry -> isFolderMeant.test(entry.folder()) && history.hasNewJudge(entry))
        .map(
            entry ->
                "the scorer or tester has changed in %s, so the scores before it are not compared with it; 'gauntlet rescore' gives them all the present scorer"
                    .formatted(entry.folder()))
        .distinct()
        .toList();
  }

  private static String change(History.Step step, String role, History.Entry before) {
    SolverResults now = step.now().solver();
    PairedResult result =
        PairedResult.of(new SolverPair(now, before.solver(), step.criteria(), now.instanceIds()));
    PairedSamples samples = result.tested();
    String unit = samples.unit() == PairedSamples.Unit.PART ? "part" : "instance";
    return "%s against %s (%s, %s): %s; %s; %s on %s, %s on %s of %s"
        .formatted(
            Names.shortened(now.storedLabel()),
            role,
            before.folder(),
            Names.shortened(before.solver().storedLabel()),
            result.conclusion(),
            samples.sign() == 0
                ? "they tie"
                : (samples.sign() > 0 ? "ahead " : "behind ") + lead(result),
            samples.level().scale().isTime() ? "faster" : "better",
            samples.count(1),
            samples.level().scale().isTime() ? "slower" : "worse",
            samples.count(-1),
            Numbers.counted(samples.size(), unit));
  }

  /**
   * The size of the lead of whichever side is ahead, as in "by 6.0 points, 95% interval 1.9 to 10".
   */
  private static String lead(PairedResult result) {
    PairedSamples samples = result.tested();
    Criterion level = samples.level();
    Estimate lead =
        samples.sign() >= 0
            ? samples.lead()
            : samples.lead().map(each -> level.scale().isLogarithmic() ? 1 / each : -each);
    String size =
        level.scale().isLogarithmic()
            ? "a factor of " + number(lead.value())
            : number(lead.value()) + (level.scale() == Criterion.Scale.PERCENT ? " points" : "");
    String interval =
        Double.isNaN(lead.low())
            ? ""
            : ", 95%% interval %s to %s".formatted(number(lead.low()), number(lead.high()));
    Criterion top = result.pair().criteria().levels().get(0);
    String context =
        level.equals(top)
            ? ""
            : " (%s %s)"
                .formatted(
                    result.first().level().equals(top) ? "no clear lead in" : "equal in",
                    top.title());
    return "on %s by %s%s%s".formatted(level.title(), size, interval, context);
  }

  /** What keeps a test from a verdict, if anything can be said of it. */
  public static Optional<String> obstacle(PairedResult result) {
    PairedSamples samples = result.tested();
    if (result.conclusion() != Conclusion.UNDECIDED) {
      return Optional.empty();
    }
    if (samples.size() == 0) {
      return Optional.of("nothing in common");
    }
    if (samples.sign() == 0) {
      return Optional.of("they tie");
    }
    if (result.isBoughtWithFailures()) {
      return Optional.of("the one that is ahead solves fewer");
    }
    if (Double.isInfinite(samples.minRatio())) {
      return Optional.of(
          result.pair().timing().basis() == Timing.Basis.SAME_VERSION
              ? "the same version, at different times"
              : "timed at different times");
    }
    if (samples.minRatio() > 1
        && Math.abs(Math.log(samples.lead().value())) <= Math.log(samples.minRatio())) {
      return Optional.of("a factor below " + number(samples.minRatio()) + " does not count");
    }
    if (samples.unit() == PairedSamples.Unit.INSTANCE && samples.size() <= SignFlipTest.TOO_FEW) {
      return Optional.of("a test needs 6 instances or 4 seeds");
    }
    return samples.instancesNeeded().stream()
        .mapToObj(
            count ->
                "about "
                    + Numbers.readable(Double.parseDouble(Numbers.significant((double) count, 2)))
                    + " instances would tell")
        .findFirst();
  }

  /** A number with three significant digits, or all its whole digits. */
  public static String number(double value) {
    return !Double.isFinite(value) || Math.abs(value) >= 1000
        ? Numbers.readable(Math.rint(value))
        : Numbers.significant(value, 3);
  }

  public static String name(SolverResults solver) {
    return Names.shortened(solver.label());
  }
}
