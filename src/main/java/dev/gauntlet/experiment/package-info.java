/**
 * The plan of an experiment: its batches and matches, with checked instances, contenders and
 * limits.
 */
@NullMarked
package dev.gauntlet.experiment;

import org.jspecify.annotations.NullMarked;
