/**
 * The one place through which commands write where the user says. A file is replaced only when its
 * successor is complete, an input is never replaced, and in a folder only Gauntlet's own files are.
 */
@NullMarked
package dev.gauntlet.output;

import org.jspecify.annotations.NullMarked;
