package dev.gauntlet.api;

import java.util.List;

/**
 * A way to judge positions, which the option {@code eval} selects.
 *
 * @param <I> the instance type
 */
public interface Evaluation<I> {
  /** The value that the option takes. */
  String name();

  /** The name of its domain, if a plug-in adds it to one. */
  default String domain() {
    return "";
  }

  /** Its own options, which the searches then take too. */
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  /** The position as a game whose {@link Game#evaluate} is this evaluation. */
  Game game(I position, Options options);
}
