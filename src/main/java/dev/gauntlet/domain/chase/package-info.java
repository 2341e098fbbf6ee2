/**
 * The domain {@code chase}, in which a tank pursues an enemy: the simulation, the cost model and
 * the built-in policies.
 */
@NullMarked
package dev.gauntlet.domain.chase;

import org.jspecify.annotations.NullMarked;
