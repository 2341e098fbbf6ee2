package dev.gauntlet.api;

import java.util.List;

/**
 * A {@link Domain} whose informed searches take the option {@code heuristic}. Plug-ins may add
 * heuristics to it.
 *
 * @param <I> the instance type
 */
public interface HasHeuristics<I> {
  /** Returns new heuristics for the user to choose from, the default first. */
  List<Heuristic<I>> heuristics();
}
