/**
 * What batches and matches share: the pool of worker JVMs, the logs, and the rule for late answers.
 */
@NullMarked
package dev.gauntlet.runner.workers;

import org.jspecify.annotations.NullMarked;
