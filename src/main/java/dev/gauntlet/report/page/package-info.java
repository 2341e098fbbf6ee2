/** Writes {@code report.html}: the winners, where each solver loses, and the runs. */
@NullMarked
package dev.gauntlet.report.page;

import org.jspecify.annotations.NullMarked;
