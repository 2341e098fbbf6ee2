package dev.gauntlet.api;

import java.util.List;

/**
 * An evaluation function, which estimates the value of a game position. The option {@code eval} of
 * the game searches selects it.
 *
 * @param <I> the instance type
 */
public interface Evaluation<I> {

  /** The value of the option {@code eval} that selects it. */
  String name();

  /**
   * The name of the domain that a plug-in adds it to. Only an evaluation that its own domain lists
   * in {@link GameDomain#evaluations} may leave this out.
   */
  default String domain() {
    return "";
  }

  /** The options of this evaluation, which the game searches then accept too. */
  default List<Parameter<?>> parameters() {
    return List.of();
  }

  /** Returns the position as a game whose {@link Game#evaluate} is this evaluation. */
  Game game(I position, Options options);
}
