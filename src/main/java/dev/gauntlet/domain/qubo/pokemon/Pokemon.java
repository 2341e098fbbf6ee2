package dev.gauntlet.domain.qubo.pokemon;

import static java.util.stream.Collectors.joining;

import java.util.List;

/**
 * An opposing Pokémon.
 *
 * @param types its one or two types
 * @param moves the types of its moves
 */
public record Pokemon(List<PokemonType> types, List<PokemonType> moves) {
  @Override
  public String toString() {
    return "types " + spaced(types) + "; moves " + spaced(moves);
  }

  private static String spaced(List<PokemonType> types) {
    return types.stream().map(PokemonType::name).collect(joining(" "));
  }
}
