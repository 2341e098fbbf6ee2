/**
 * Runs the JMH benchmarks and charts them. The benchmarks lie in the packages that they measure.
 * One of them measures any solver that the user chooses.
 */
@NullMarked
package dev.gauntlet.microbench;

import org.jspecify.annotations.NullMarked;
