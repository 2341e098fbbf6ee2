/** The flags of a batch or a match, which are also the keys of an experiment file. */
@NullMarked
package dev.gauntlet.settings;

import org.jspecify.annotations.NullMarked;
