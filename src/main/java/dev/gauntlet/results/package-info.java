/**
 * The results folder: its files, appending to them, resuming, and reading them back. Uses {@code
 * api}, {@code text} and {@code experiment}.
 */
@NullMarked
package dev.gauntlet.results;

import org.jspecify.annotations.NullMarked;
