/** Dividing an experiment into shards that can run on different machines. */
@NullMarked
package dev.gauntlet.runner.shard;

import org.jspecify.annotations.NullMarked;
