package dev.gauntlet.domain.qubo;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * An opponent.
 *
 * @param types its one or two types
 * @param moves the types of its moves
 */
record Pokemon(List<Type> types, List<Type> moves) {
  @Override
  public String toString() {
    return "types " + spaced(types) + "; moves " + spaced(moves);
  }

  private static String spaced(List<Type> types) {
    return types.stream().map(Type::name).collect(joining(" "));
  }
}
