/** The tables of the commands {@code table} and {@code compare}, and {@code summary.csv}. */
@NullMarked
package dev.gauntlet.report.table;

import org.jspecify.annotations.NullMarked;
