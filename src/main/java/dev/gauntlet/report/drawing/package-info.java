/** Shapes and text on a page, and the writers that save them as PNG, SVG and PDF. */
@NullMarked
package dev.gauntlet.report.drawing;

import org.jspecify.annotations.NullMarked;
