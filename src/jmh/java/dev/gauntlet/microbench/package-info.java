/**
 * Runs the JMH benchmarks and charts them. The benchmarks lie in the packages that they measure.
 * Uses JMH and XChart, and nothing of the harness.
 */
@NullMarked
package dev.gauntlet.microbench;

import org.jspecify.annotations.NullMarked;
