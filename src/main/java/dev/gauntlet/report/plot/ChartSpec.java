package dev.gauntlet.report.plot;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.analysis.Section;
import dev.gauntlet.api.InputException;
import dev.gauntlet.report.chart.Chart;
import dev.gauntlet.report.chart.Panel;
import dev.gauntlet.report.variable.Groups;
import dev.gauntlet.report.variable.Series;
import dev.gauntlet.report.variable.Variable;
import dev.gauntlet.report.variable.Variables;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The specification of a chart. The {@code chart} command, experiment files and the gallery all
 * make one. It gives a panel for each plot, each section, and each value of {@code panelBy}.
 *
 * @param plots what its panels show
 * @param panelBy the name of a variable that splits the trials into panels
 * @param title its title; by default it says what is shown, and of which problem sets
 * @param horizontal the choices for the horizontal axes
 * @param vertical the choices for the vertical axes
 */
public record ChartSpec(
    List<Plot> plots,
    Optional<String> panelBy,
    Optional<String> title,
    AxisChoice horizontal,
    AxisChoice vertical) {
  private static final int MAX_PANELS = 24;
  private static final int MAX_PANELS_OF_NUMBERS = 9;

  /** The trials of one or more panels, their heading, and the result of each plot. */
  private record Part(String heading, Section section, List<PlotResult> results) {}

  /** A chart of one plot, with all else at its default. */
  public static ChartSpec of(Plot plot) {
    return new ChartSpec(
        List.of(plot), Optional.empty(), Optional.empty(), AxisChoice.DEFAULT, AxisChoice.DEFAULT);
  }

  /**
   * Works out the chart. A section that lacks one of the variables is left out, with a note.
   *
   * @throws InputException if all sections lack one
   */
  public Chart chart(List<Section> sections, Consumer<String> notes) {
    List<Part> parts = new ArrayList<>();
    Map<String, InputException> refusals = new LinkedHashMap<>();
    for (Section section : sections) {
      try {
        parts.addAll(parts(section, sections.size() > 1 ? setNames(section) : ""));
      } catch (InputException refusal) {
        refusals.put(setNames(section), refusal);
      }
    }
    if (parts.isEmpty()) {
      throw refusals.values().stream()
          .findFirst()
          .orElse(
              new InputException(
                  "these results have no runs to draw; the chart of a match is in its report"));
    }
    refusals.forEach(
        (sets, refusal) ->
            notes.accept(
                "%s is left out: %s"
                    .formatted(
                        sets, StringUtils.substringBefore(refusal.getMessage(), " Choose from"))));
    return assemble(parts);
  }

  private List<Part> parts(Section section, String heading) {
    if (panelBy.isEmpty()) {
      return List.of(part(heading, section));
    }
    Variable variable = new Variables(section).find(panelBy.get());
    if (variable.field().source().isMeasured()) {
      throw new InputException(
          "'%s' depends on how a run came out, and solvers cannot be compared fairly on runs picked by that"
              .formatted(variable.name()));
    }
    Groups groups =
        new Groups(variable, Series.perSolver(section.solvers()), MAX_PANELS_OF_NUMBERS);
    if (groups.count() == 0 || groups.count() > MAX_PANELS) {
      throw new InputException(
          "'%s' has %s values, and a chart has from 1 to %s panels; choose some with --where"
              .formatted(variable.name(), groups.count(), MAX_PANELS));
    }
    return IntStream.range(0, groups.count())
        .mapToObj(
            group ->
                part(
                    joined(Stream.of(heading, variable.words() + " " + groups.names().get(group))),
                    section
                        .withTrials(
                            (solver, trial) -> groups.of(solver, trial).equals(Optional.of(group)))
                        .orElseThrow()))
        .toList();
  }

  private Part part(String heading, Section section) {
    return new Part(heading, section, plots.stream().map(plot -> plot.on(section)).toList());
  }

  private Chart assemble(List<Part> parts) {
    List<Panel> panels = new ArrayList<>();
    for (Part part : parts) {
      for (PlotResult result : part.results) {
        Panel panel = result.panel();
        panels.add(
            panel
                .withAxes(
                    horizontal.applyTo(panel.horizontal()), vertical.applyTo(panel.vertical()))
                .titled(parts.size() > 1 ? part.heading : ""));
      }
    }
    List<PlotResult> first = parts.get(0).results;
    List<String> sets = parts.stream().map(part -> setNames(part.section)).distinct().toList();
    return new Chart(
        title.orElse(first.size() == 1 ? first.get(0).title() : ""),
        title.isEmpty() && sets.size() == 1 ? sets.get(0) : "",
        first.stream().map(PlotResult::caption).distinct().collect(joining(" ")),
        panels,
        missCounts(parts),
        new ChartCsv(
            parts.stream().map(Part::results).toList(), parts.get(0).section.references()));
  }

  /** Counts the failures of each series for the legend, so that no chart hides them. */
  private static Map<String, String> missCounts(List<Part> parts) {
    Map<String, Integer> counts = new HashMap<>();
    Map<String, String> notes = new HashMap<>();
    for (Part part : parts) {
      PlotResult result = part.results.get(0);
      PlotResult.Miss miss = result.miss(part.section.references());
      for (Series series : result.series()) {
        long count =
            series.solvers().stream()
                .mapToLong(
                    solver ->
                        solver.trials().stream()
                            .filter(trial -> miss.test().test(solver, trial))
                            .count())
                .sum();
        if (count > 0) {
          notes.put(
              series.name(),
              Numbers.readable(counts.merge(series.name(), (int) count, Integer::sum))
                  + " "
                  + miss.word());
        }
      }
    }
    return notes;
  }

  private static String setNames(Section section) {
    return joined(section.setNames().stream());
  }

  private static String joined(Stream<String> texts) {
    return texts.filter(text -> !text.isEmpty()).collect(joining(", "));
  }
}
