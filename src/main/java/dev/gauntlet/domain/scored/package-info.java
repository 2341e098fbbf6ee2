/**
 * The domain {@code scored}: any problem that the user's own program scores. It may use {@code api}
 * and {@code text}.
 */
@NullMarked
package dev.gauntlet.domain.scored;

import org.jspecify.annotations.NullMarked;
