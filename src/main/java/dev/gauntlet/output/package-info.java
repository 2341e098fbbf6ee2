/**
 * Writes the files that a command puts where the user says. It replaces a file only when the new
 * one is complete, and it never replaces an input. In a folder, it replaces only the files that
 * Gauntlet wrote.
 */
@NullMarked
package dev.gauntlet.output;

import org.jspecify.annotations.NullMarked;
