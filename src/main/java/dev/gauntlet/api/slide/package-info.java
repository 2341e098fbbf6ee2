/** The instances and answers of the {@code slide} domain. Uses the JDK alone. */
@NullMarked
package dev.gauntlet.api.slide;

import org.jspecify.annotations.NullMarked;
