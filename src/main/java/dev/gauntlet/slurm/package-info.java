/** Running an experiment as job arrays on a Slurm cluster. */
@NullMarked
package dev.gauntlet.slurm;

import org.jspecify.annotations.NullMarked;
