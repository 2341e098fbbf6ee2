/**
 * Commands, and the processes that run them. Programs, bots, testers, scorers and builds all run
 * through a {@link dev.gauntlet.process.Supervisor}.
 */
@NullMarked
package dev.gauntlet.process;

import org.jspecify.annotations.NullMarked;
