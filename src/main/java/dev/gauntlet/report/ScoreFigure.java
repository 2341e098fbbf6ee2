package dev.gauntlet.report;

import static java.util.Comparator.comparingDouble;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Each answer's score against the best known, or failing that against the best seen. */
final class ScoreFigure {
  private ScoreFigure() {}

  static Stream<Figure> of(Section section) {
    if (section.instances().size() == 1
        && section.entrants().stream().allMatch(entrant -> entrant.trials().size() <= 1)) {
      return Stream.empty(); // The ranking says it all.
    }
    if (section.hasBestKnown()) {
      return Stream.of(figure(section, "best known", section::bestKnown));
    }
    return section.entrants().size() > 1
        ? Stream.of(figure(section, "best seen", trial -> section.bestSeen(trial).score()))
        : Stream.empty();
  }

  private static Figure figure(
      Section section, String reference, ToDoubleFunction<Trial> referenceOf) {
    List<Series> series = new ArrayList<>();
    for (Entrant entrant : section.entrants()) {
      Stream<Series.Point> points =
          entrant.trials().stream()
              .filter(Trial::solved)
              .map(
                  trial ->
                      new Series.Point(referenceOf.applyAsDouble(trial), trial.result().score()));
      series.add(
          Series.of(
              entrant.label(),
              Series.Mark.DOTS,
              points.distinct().sorted(comparingDouble(Series.Point::x))));
    }
    DoubleSummaryStatistics range =
        series.stream()
            .flatMap(each -> each.points().stream())
            .mapToDouble(Series.Point::x)
            .summaryStatistics();
    series.add(
        Series.of(reference, Series.Mark.GUIDE, Series.diagonal(range.getMin(), range.getMax())));
    String unanswered =
        section.entrants().stream()
            .filter(entrant -> failures(entrant) > 0)
            .map(entrant -> Names.shortened(entrant.label()) + " " + failures(entrant))
            .collect(joining(", "));
    return new Figure(
        "score",
        "Score against " + reference,
        "Each mark is an answer; one on the grey line equals the "
            + reference
            + "."
            + (unanswered.isEmpty()
                ? ""
                : " Trials with no answer have no mark: " + unanswered + "."),
        Axis.log(reference + " (" + section.scoreUnit() + ")"),
        Axis.log("score (" + section.scoreUnit() + ")"),
        series);
  }

  private static long failures(Entrant entrant) {
    return entrant.trials().stream().filter(trial -> !trial.solved()).count();
  }
}
