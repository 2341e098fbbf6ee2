/** The copies of inputs and programs that a results folder keeps, so that it stands alone. */
@NullMarked
package dev.gauntlet.results.copies;

import org.jspecify.annotations.NullMarked;
