/** The three ways to carry out a planned experiment: on this machine, as one shard, or on Slurm. */
@NullMarked
package dev.gauntlet.launch;

import org.jspecify.annotations.NullMarked;
