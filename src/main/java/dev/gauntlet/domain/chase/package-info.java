/**
 * The domain {@code chase}: the physics, the cost model and the policies. It may use {@code api},
 * {@code text} and the domain {@code grid}.
 */
@NullMarked
package dev.gauntlet.domain.chase;

import org.jspecify.annotations.NullMarked;
