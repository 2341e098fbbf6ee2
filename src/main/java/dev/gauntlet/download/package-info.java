/**
 * Puts public sets into the user's cache, from their addresses or from a local folder. Nothing else
 * in Gauntlet uses the network. Uses {@code api}, {@code text} and {@code experiment}.
 */
@NullMarked
package dev.gauntlet.download;

import org.jspecify.annotations.NullMarked;
