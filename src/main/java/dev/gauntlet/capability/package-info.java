/**
 * The harness's view of the optional interfaces that a domain implements, with a default for each
 * interface that the domain does not implement.
 */
@NullMarked
package dev.gauntlet.capability;

import org.jspecify.annotations.NullMarked;
