/** The domain {@code scored}: any problem that the user's own scorer or tester judges. */
@NullMarked
package dev.gauntlet.domain.scored;

import org.jspecify.annotations.NullMarked;
