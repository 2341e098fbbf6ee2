/**
 * Runs an experiment as Slurm job arrays over a shared file system. Each task does one shard in a
 * folder of its own; when none is left in the queue, the shards are merged and what is still
 * missing is submitted again. Uses {@code experiment}, {@code results} and {@code runner}.
 */
@NullMarked
package dev.gauntlet.runner.slurm;

import org.jspecify.annotations.NullMarked;
