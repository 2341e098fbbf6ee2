/** Statistics on plain numbers. This package uses no other package of Gauntlet. */
@NullMarked
package dev.gauntlet.stats;

import org.jspecify.annotations.NullMarked;
