/** Running a batch: the order of runs, rounds under a total time, and the status of each run. */
@NullMarked
package dev.gauntlet.runner.batch;

import org.jspecify.annotations.NullMarked;
