/** The registry of domains and solvers, and the loading of the user's plug-ins into it. */
@NullMarked
package dev.gauntlet.plugin;

import org.jspecify.annotations.NullMarked;
