/** The harness's side of worker JVMs: starting them, talking to them and stopping them. */
@NullMarked
package dev.gauntlet.runner.workers;

import org.jspecify.annotations.NullMarked;
