/** The messages between the harness and a worker JVM. */
@NullMarked
package dev.gauntlet.worker.protocol;

import org.jspecify.annotations.NullMarked;
