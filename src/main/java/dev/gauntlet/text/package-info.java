/** Reads files as people save them, and quantities as people type them. Uses {@code api}. */
@NullMarked
package dev.gauntlet.text;

import org.jspecify.annotations.NullMarked;
