/** What is drawn between a chart's axes: curves, dots, bars, boxes and cells. */
@NullMarked
package dev.gauntlet.report.chart.mark;

import org.jspecify.annotations.NullMarked;
