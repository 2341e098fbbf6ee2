/** Commands, and the supervised processes that run them. */
@NullMarked
package dev.gauntlet.process;

import org.jspecify.annotations.NullMarked;
