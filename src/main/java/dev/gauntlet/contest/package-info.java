/** Looks at a contest folder, and writes the experiment file for it. */
@NullMarked
package dev.gauntlet.contest;

import org.jspecify.annotations.NullMarked;
