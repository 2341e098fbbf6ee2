/**
 * The helpers that path search and game search share: a list of ints, and the look-up of plug-in
 * heuristics and evaluations. The searches themselves are in the sub-packages.
 */
@NullMarked
package dev.gauntlet.search;

import org.jspecify.annotations.NullMarked;
