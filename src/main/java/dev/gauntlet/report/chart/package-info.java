/** Charts as data, and the code that draws them with XChart. */
@NullMarked
package dev.gauntlet.report.chart;

import org.jspecify.annotations.NullMarked;
