/**
 * What a policy of the domain {@code chase} works with. It may use {@code api} and {@code
 * api.grid}.
 */
@NullMarked
package dev.gauntlet.api.chase;

import org.jspecify.annotations.NullMarked;
