/** The charts that every report has, built from analysed results. */
@NullMarked
package dev.gauntlet.report.gallery;

import org.jspecify.annotations.NullMarked;
