/**
 * Turns flags and experiment files into batches: checked instances, and solvers with their options
 * and limits. Uses {@code api}, {@code text} and {@code search}, and names no domain.
 */
@NullMarked
package dev.gauntlet.experiment;

import org.jspecify.annotations.NullMarked;
