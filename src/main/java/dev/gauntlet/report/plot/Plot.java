package dev.gauntlet.report.plot;

import dev.gauntlet.analysis.Section;

/** What one panel of a chart shows, by the names of its variables. */
public sealed interface Plot
    permits CactusPlot,
        ProfilePlot,
        ScatterPlot,
        PairedPlot,
        LinePlot,
        BoxPlot,
        BarPlot,
        HeatMapPlot,
        GapByTimePlot,
        SuccessPlot,
        TimeToSolutionPlot,
        RunTimeDistributionPlot,
        NumberedMetricsPlot {
  /**
   * Works out the panel for the trials of a section.
   *
   * @throws InputException if the section lacks a variable, or has one of the wrong sort
   */
  PlotResult on(Section section);
}
