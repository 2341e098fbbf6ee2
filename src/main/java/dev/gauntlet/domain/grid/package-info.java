/**
 * The domain {@code grid}: maps, scenarios, the judge and the path searches. Its few public classes
 * serve the domain {@code chase}. It may use {@code api}, {@code text} and {@code search}.
 */
@NullMarked
package dev.gauntlet.domain.grid;

import org.jspecify.annotations.NullMarked;
