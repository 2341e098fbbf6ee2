/**
 * All that a plug-in sees. A {@link dev.gauntlet.api.Domain} reads and judges a kind of problem, a
 * {@link dev.gauntlet.api.Solver} answers it; both are found by {@link java.util.ServiceLoader}.
 * Uses the JDK alone.
 */
@NullMarked
package dev.gauntlet.api;

import org.jspecify.annotations.NullMarked;
