/** The instances of the domain {@code chase}, and what a policy can see and do in them. */
@NullMarked
package dev.gauntlet.api.chase;

import org.jspecify.annotations.NullMarked;
