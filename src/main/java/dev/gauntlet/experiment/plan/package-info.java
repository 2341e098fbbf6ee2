/** The planner, which turns flags and experiment files into a checked experiment. */
@NullMarked
package dev.gauntlet.experiment.plan;

import org.jspecify.annotations.NullMarked;
