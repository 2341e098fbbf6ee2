/**
 * The results folder on disk: its file formats, and how it is written, resumed, repaired and
 * merged.
 */
@NullMarked
package dev.gauntlet.results.folder;

import org.jspecify.annotations.NullMarked;
