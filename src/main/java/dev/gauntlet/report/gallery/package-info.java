/** The charts that every report has, as a list of chart specifications. */
@NullMarked
package dev.gauntlet.report.gallery;

import org.jspecify.annotations.NullMarked;
