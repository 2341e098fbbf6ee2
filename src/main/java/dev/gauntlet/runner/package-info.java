/** Runs an experiment into its results folder: first its batches, and then its matches. */
@NullMarked
package dev.gauntlet.runner;

import org.jspecify.annotations.NullMarked;
