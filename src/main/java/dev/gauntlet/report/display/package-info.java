/** Turns values into words and table cells, and writes tables as text, Markdown or LaTeX. */
@NullMarked
package dev.gauntlet.report.display;

import org.jspecify.annotations.NullMarked;
