package dev.gauntlet.api.grid;

/**
 * An instance: find the cheapest path. An answer is a list of points from the start to the goal,
 * each joined to the next by a straight or diagonal run. For pictures, a cell's number is y * width
 * + x.
 *
 * @param map the map
 * @param start where the path begins
 * @param goal where it ends
 * @param diagonals whether a step may also be diagonal, at the root of 2, if both cells beside it
 *     are open
 */
public record GridQuery(GridMap map, Point start, Point goal, boolean diagonals) {}
