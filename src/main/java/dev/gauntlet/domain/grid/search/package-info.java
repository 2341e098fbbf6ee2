/**
 * Path searches on a grid: BFS, A*, IDA* and jump point search, with their open lists and tables.
 */
@NullMarked
package dev.gauntlet.domain.grid.search;

import org.jspecify.annotations.NullMarked;
