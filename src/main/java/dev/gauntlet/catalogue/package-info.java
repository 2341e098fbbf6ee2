/**
 * The problem sets and experiments that have a name: bundled ones, and public ones in the cache.
 */
@NullMarked
package dev.gauntlet.catalogue;

import org.jspecify.annotations.NullMarked;
