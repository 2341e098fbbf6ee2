/** The ranking of each section and the standings of each match, in words and tables. */
@NullMarked
package dev.gauntlet.report.chapter;

import org.jspecify.annotations.NullMarked;
