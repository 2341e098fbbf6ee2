/**
 * Runs an experiment as job arrays on a Slurm cluster. {@code SlurmJob} repeats three steps until
 * no result is missing: {@code Submitter} submits a task for each shard, {@code JobMonitor} waits
 * for the tasks, and their shards are merged. {@code ShardTask} is what runs on a node. All state
 * is in a {@code JobFolder} and in Slurm's queue.
 */
@NullMarked
package dev.gauntlet.slurm;

import org.jspecify.annotations.NullMarked;
