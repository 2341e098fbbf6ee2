package dev.gauntlet.report;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.Entrant;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.text.Names;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The share of instances that each solver solves, by each feature in which instances differ. */
final class FeatureFigures {
  private static final int MOST_GROUPS = 24;
  private static final int RANGES = 10;
  private static final Pattern NUMBER = Pattern.compile("-?\\d{1,15}(\\.\\d+)?");

  private final Section section;
  private final String feature;
  private final List<String> values;

  private FeatureFigures(Section section, String feature) {
    this.section = section;
    this.feature = feature;
    values =
        section.instances().stream()
            .map(this::valueOf)
            .filter(value -> !value.isEmpty())
            .distinct()
            .sorted(Names.NATURAL_ORDER)
            .toList();
  }

  static Stream<Figure> of(Section section) {
    if (section.isAllSolved()) {
      return Stream.empty();
    }
    return section.instances().stream()
        .flatMap(instance -> instance.features().keySet().stream())
        .distinct()
        .flatMap(feature -> new FeatureFigures(section, feature).figure().stream());
  }

  private String valueOf(InstanceRow instance) {
    return instance.features().getOrDefault(feature, "");
  }

  private Optional<Figure> figure() {
    if (values.size() < 2) {
      return Optional.empty();
    }
    if (values.stream().allMatch(NUMBER.asMatchPredicate())) {
      return Optional.of(figure(Axis.linear(feature), Series.Mark.LINE, numericGroups()));
    }
    return values.size() > MOST_GROUPS
        ? Optional.empty()
        : Optional.of(figure(Axis.categories(feature, values), Series.Mark.BARS, values::indexOf));
  }

  /** Many different numbers are pooled into ranges of a round width, each drawn at its start. */
  private ToDoubleFunction<String> numericGroups() {
    if (values.size() <= RANGES) {
      return Double::parseDouble;
    }
    DoubleSummaryStatistics range =
        values.stream().mapToDouble(Double::parseDouble).summaryStatistics();
    double width = Axis.roundStep((range.getMax() - range.getMin()) / RANGES);
    return value -> width * Math.floor(Double.parseDouble(value) / width);
  }

  private Figure figure(Axis axis, Series.Mark mark, ToDoubleFunction<String> groupOf) {
    return new Figure(
        "solved-by-feature-" + Names.fileName(feature),
        "Share solved by " + feature,
        "The share of a solver's trials that ended with a valid answer, grouped by "
            + feature
            + "."
            + (mark == Series.Mark.LINE && values.size() > RANGES
                ? " A mark pools the values from its own up to the next."
                : ""),
        axis,
        Axis.percent("solved (%)"),
        section.entrants().stream().map(entrant -> shares(entrant, mark, groupOf)).toList());
  }

  private Series shares(Entrant entrant, Series.Mark mark, ToDoubleFunction<String> groupOf) {
    Map<Double, Double> shares =
        entrant.trials().stream()
            .filter(trial -> !valueOf(trial.instance()).isEmpty())
            .collect(
                groupingBy(
                    trial -> groupOf.applyAsDouble(valueOf(trial.instance())),
                    TreeMap::new,
                    Collectors.averagingInt(trial -> trial.solved() ? 100 : 0)));
    return Series.of(
        entrant.label(),
        mark,
        shares.entrySet().stream()
            .map(share -> new Series.Point(share.getKey(), share.getValue())));
  }
}
