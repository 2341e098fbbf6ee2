/**
 * What built-in domains bring beyond the public contract: contests, generators, pictures, and
 * charts and flags of their own. It may change in any release. Uses {@code api}.
 */
@NullMarked
package dev.gauntlet.extra;

import org.jspecify.annotations.NullMarked;
