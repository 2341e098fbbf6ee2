/**
 * The harness's view of the optional interfaces that a domain implements, with a default for each
 * one that it does not.
 */
@NullMarked
package dev.gauntlet.capability;

import org.jspecify.annotations.NullMarked;
