/** The values of trials as charts need them: found by name, grouped, and reduced to a statistic. */
@NullMarked
package dev.gauntlet.report.variable;

import org.jspecify.annotations.NullMarked;
