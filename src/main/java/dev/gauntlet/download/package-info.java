/**
 * Puts public sets into the user's cache, from their addresses or from a local folder. Nothing else
 * in Gauntlet uses the network.
 */
@NullMarked
package dev.gauntlet.download;

import org.jspecify.annotations.NullMarked;
