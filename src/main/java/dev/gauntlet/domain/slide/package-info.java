/**
 * The domain of sliding-tile puzzles with walls, as in Google's DevQuiz 2011 and Korf's 15-puzzles.
 * This package has the judge, the contest rules, the generator and the portfolio solver. The
 * sub-packages have the boards, the file formats, the heuristics and the searches.
 */
@NullMarked
package dev.gauntlet.domain.slide;

import org.jspecify.annotations.NullMarked;
