/** The comparison of algorithm families across problem sets: its numbers, table and charts. */
@NullMarked
package dev.gauntlet.report.family;

import org.jspecify.annotations.NullMarked;
