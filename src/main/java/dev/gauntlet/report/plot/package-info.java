/** Chart specifications, and the plots that turn trials into a chart and its CSV file. */
@NullMarked
package dev.gauntlet.report.plot;

import org.jspecify.annotations.NullMarked;
