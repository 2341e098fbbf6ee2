package dev.gauntlet.cli;

import dev.gauntlet.analysis.Analysis;
import dev.gauntlet.analysis.Ranking;
import dev.gauntlet.analysis.Section;
import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.output.Inputs;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.ChartPainter;
import dev.gauntlet.report.chart.ChartSize;
import dev.gauntlet.report.chart.ChartStyle;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.drawing.Drawing;
import dev.gauntlet.report.gallery.ChartWriter;
import dev.gauntlet.report.plot.AxisChoice;
import dev.gauntlet.report.plot.ChartFiles;
import dev.gauntlet.report.plot.ChartSpec;
import dev.gauntlet.report.plot.PlotChoice;
import dev.gauntlet.report.variable.Statistic;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The flags of one chart. The {@code chart} command and the charts of an experiment file share
 * them.
 */
final class ChartFlags {
  private static final String DEFAULT_SIZE = "16x10cm";
  private static final Parameter<Double> FONT_SIZE = Parameter.decimal("--font-size", 4, 72, "");

  @Option(
      names = "--kind",
      required = true,
      paramLabel = "KIND",
      description = "cactus, profile, scatter, line, box, bar or heat-map.")
  private String kind = "";

  @Option(
      names = "--x",
      paramLabel = "NAME",
      description =
          "The horizontal axis: a column, metric, feature or solver option. For scatter, also a solver.")
  private Optional<String> x = Optional.empty();

  @Option(
      names = "--y",
      paramLabel = "NAME",
      description = "The vertical axis. Repeat it for a panel each.")
  private List<String> ys = new ArrayList<>();

  @Option(
      names = "--value",
      paramLabel = "NAME",
      description = "What the cells of a heat-map show, or what a scatter of two solvers compares.")
  private Optional<String> value = Optional.empty();

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE",
      description = "A .png, .svg or .pdf file. The data goes beside it as .csv. Repeatable.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--statistic",
      paramLabel = "median|mean",
      description =
          "How trials become one point. Default: the mean of percentages, else the median.")
  private Optional<String> statistic = Optional.empty();

  @Option(
      names = "--panel",
      paramLabel = "NAME",
      description = "Draw a panel for each value of this.")
  private Optional<String> panel = Optional.empty();

  @Option(
      names = "--log-x",
      description = "A log scale; --log-x=false is linear. Default: log for a wide range.")
  private @Nullable Boolean isLogX;

  @Option(names = "--log-y", description = "A log scale on the vertical axis, like --log-x.")
  private @Nullable Boolean isLogY;

  @Option(names = "--title", paramLabel = "TEXT", description = "The title; '' for none.")
  private Optional<String> title = Optional.empty();

  @Option(
      names = "--x-label",
      paramLabel = "TEXT",
      description = "The title of the horizontal axis.")
  private Optional<String> xLabel = Optional.empty();

  @Option(names = "--y-label", paramLabel = "TEXT", description = "The title of the vertical axis.")
  private Optional<String> yLabel = Optional.empty();

  @Option(
      names = "--legend",
      paramLabel = "LABEL=NAME",
      description = "Show a solver under another name. Repeatable.")
  private List<String> legend = new ArrayList<>();

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description =
          "As in 8.5x6cm or 3.3x2.5in; points if there is no unit. Default " + DEFAULT_SIZE + ".")
  private Optional<String> size = Optional.empty();

  @Option(
      names = "--font-size",
      paramLabel = "POINTS",
      description = "Default: 8 to 14, by the width.")
  private Optional<String> fontSize = Optional.empty();

  @Option(names = "--greyscale", description = "Draw in greys only.")
  private boolean isGreyscale;

  @Mixin private SelectionFlags selection;

  SelectionFlags selection() {
    return selection;
  }

  /** Refuses what is wrong with the flags whatever the results are. */
  void check() {
    choices();
    style(Map.of());
    files.forEach(ChartFiles.Format::of);
  }

  /**
   * Draws the chart, writes its files, and returns its caption.
   *
   * @param unfiltered all results, so that a solver keeps its style whichever others are shown
   * @param resolveOut turns the name of a file into its path
   */
  String write(Analysis unfiltered, UnaryOperator<Path> resolveOut, Consumer<String> notes)
      throws IOException {
    List<Section> sections =
        selection.filter().forComparing(unfiltered).rankings().stream()
            .map(Ranking::section)
            .toList();
    List<String> labels =
        unfiltered.solvers().stream().map(SolverResults::label).distinct().toList();
    ChartSpec spec =
        new ChartSpec(
            choices().stream().map(choice -> choice.plot(labels, legendNames(labels))).toList(),
            panel,
            title,
            new AxisChoice(xLabel, Optional.ofNullable(isLogX)),
            new AxisChoice(yLabel, Optional.ofNullable(isLogY)));
    Chart chart = spec.chart(sections, notes);
    if (chart.panels().stream().noneMatch(Panel::hasData)) {
      throw new InputException(
          "no run has the values that this chart needs, so there is nothing to draw");
    }
    List<String> named =
        Stream.of(
                labels.stream(),
                chart.series().stream(),
                chart.panels().stream()
                    .flatMap(each -> Stream.of(each.x(), each.y()))
                    .flatMap(axis -> axis.categories().stream()))
            .flatMap(names -> names)
            .distinct()
            .toList();
    for (String entry : legend) {
      if (labelIn(entry, named).isEmpty()) {
        throw new InputException(
                "expected LABEL=NAME, not '%s'; the labels are %s"
                    .formatted(Names.shortened(entry), String.join(", ", named)))
            .at("--legend");
      }
    }

    Drawing drawing =
        ChartPainter.draw(chart, style(legendNames(named)), ChartWriter.paletteOf(unfiltered));
    ChartFiles.fontNote(drawing).ifPresent(notes);
    Inputs inputs = unfiltered.inputs();
    for (Path file : files) {
      ChartFiles.write(chart, drawing, resolveOut.apply(file), inputs, notes);
    }
    return chart.caption();
  }

  private List<PlotChoice> choices() {
    PlotChoice.Kind chosenKind =
        Names.find("kind", kind, List.of(PlotChoice.Kind.values()), Names::typed);
    Optional<Statistic> chosenStatistic =
        statistic.map(
            name -> Names.find("statistic", name, List.of(Statistic.values()), Names::typed));
    return (ys.isEmpty() ? Stream.of(Optional.<String>empty()) : ys.stream().map(Optional::of))
        .map(y -> new PlotChoice(chosenKind, x, y, value, chosenStatistic))
        .toList();
  }

  private ChartStyle style(Map<String, String> names) {
    ChartSize chosen = ChartSize.parse(size.orElse(DEFAULT_SIZE));
    return new ChartStyle(
        chosen,
        size.isEmpty(),
        fontSize
            .map(text -> FONT_SIZE.parse(StringUtils.substringBefore(text, "pt")))
            .orElse(ChartStyle.defaultFontSize(chosen)),
        isGreyscale,
        names);
  }

  private Map<String, String> legendNames(List<String> labels) {
    Map<String, String> names = new HashMap<>();
    legend.forEach(
        entry ->
            labelIn(entry, labels)
                .ifPresent(label -> names.put(label, entry.substring(label.length() + 1))));
    return names;
  }

  /**
   * The label that an entry of {@code --legend} begins with. Both a label and a name may hold "=".
   */
  private static Optional<String> labelIn(String entry, List<String> labels) {
    return labels.stream()
        .filter(label -> entry.startsWith(label + "="))
        .max(Comparator.comparingInt(String::length));
  }
}
