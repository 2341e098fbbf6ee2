/** Shortest-path searches over any state space: BFS, A*, IDA*, bidirectional and beam search. */
@NullMarked
package dev.gauntlet.search.path;

import org.jspecify.annotations.NullMarked;
