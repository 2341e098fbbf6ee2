/** The instances and answers of the domain {@code wordle}. It may use {@code api}. */
@NullMarked
package dev.gauntlet.api.wordle;

import org.jspecify.annotations.NullMarked;
