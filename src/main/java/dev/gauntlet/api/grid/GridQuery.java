package dev.gauntlet.api.grid;

/**
 * An instance of the domain {@code grid}: find the cheapest path on a map. An answer is a list of
 * waypoints from the start to the goal, each joined to the next by a straight or diagonal line. In
 * pictures, a cell has the index {@code y * width + x}.
 *
 * @param map the map
 * @param start where the path begins
 * @param goal where it ends
 * @param diagonals whether diagonal steps are allowed. One costs √2 and needs both cells beside it
 *     to be open.
 */
public record GridQuery(GridMap map, Point start, Point goal, boolean diagonals) {}
