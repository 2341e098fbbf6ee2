/** The commands. They read arguments, call the other packages and print. */
@NullMarked
package dev.gauntlet.cli;

import org.jspecify.annotations.NullMarked;
