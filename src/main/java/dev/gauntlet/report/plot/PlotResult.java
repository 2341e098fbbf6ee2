package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.References;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Variable;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A plot's panel, with the words and the measured values that belong to it. */
public final class PlotResult {
  private final String title;
  private final String caption;
  private final Panel panel;
  private final List<Series> series;
  private final List<TrialField> columns;
  private Details details = new Details(List.of(), trial -> List.of());
  private Optional<Miss> miss = Optional.empty();

  /** Columns of which a trial has several rows, such as the steps of its score. */
  record Details(List<String> columns, Function<Trial, List<double[]>> rows) {}

  /** The trials that the legend counts, if they are not the failures, and the word for them. */
  record Miss(String word, BiPredicate<SolverResults, Trial> test) {}

  PlotResult(
      String title, String caption, Panel panel, List<Series> series, Variable... variables) {
    this.title = StringUtils.capitalize(title);
    this.caption = caption;
    this.panel = panel;
    this.series = series;
    columns = Stream.of(variables).map(Variable::field).toList();
  }

  PlotResult withDetails(List<String> names, Function<Trial, List<double[]>> rows) {
    details = new Details(names, rows);
    return this;
  }

  PlotResult counting(String word, BiPredicate<SolverResults, Trial> test) {
    miss = Optional.of(new Miss(word, test));
    return this;
  }

  String title() {
    return title;
  }

  String caption() {
    return caption;
  }

  Panel panel() {
    return panel;
  }

  List<Series> series() {
    return series;
  }

  List<TrialField> columns() {
    return columns;
  }

  Details details() {
    return details;
  }

  Miss miss(References references) {
    return miss.orElse(new Miss("failed", (solver, trial) -> references.isFailure(trial)));
  }
}
