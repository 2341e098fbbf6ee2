/** The progress display of runs, games, Slurm jobs and downloads. */
@NullMarked
package dev.gauntlet.runner.progress;

import org.jspecify.annotations.NullMarked;
