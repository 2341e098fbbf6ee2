/**
 * Charts as data, and the layout of their titles, axes and legends. It knows nothing of results.
 */
@NullMarked
package dev.gauntlet.report.chart;

import org.jspecify.annotations.NullMarked;
