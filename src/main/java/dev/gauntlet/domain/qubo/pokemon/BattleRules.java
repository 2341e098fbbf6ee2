package dev.gauntlet.domain.qubo.pokemon;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * The rules of the Pokémon model. "My" side is the one whose types and moves are to be chosen.
 *
 * @param choices the types that my side may choose from
 * @param slots the number of moves of each of my Pokémon
 * @param multiplied whether the effects on a defender's two types multiply, as in the game, or add
 *     up, as in Nakamura's article
 * @param bonus the damage factor for a move that has one of its user's types
 * @param weather {@code clear}, {@code sun} or {@code rain}
 * @param learnset the move types that each type may use, if moves are limited; a type that is not
 *     listed may use all
 */
public record BattleRules(
    List<PokemonType> choices,
    int slots,
    boolean multiplied,
    double bonus,
    String weather,
    Optional<Map<PokemonType, Set<PokemonType>>> learnset) {
  public static final int MOVE_SLOTS = 4;

  public static final Parameter<Integer> TEAM =
      Parameter.integer(
              "team", 1, 6, "Pokémon: the members of each side. No type repeats in my team.")
          .withDefault(1);
  static final Parameter<String> TYPES =
      Parameter.choice(
              "types",
              List.of("added", "multiplied"),
              "Pokémon: how a defender's two types combine.")
          .withDefault("added");
  static final Parameter<Boolean> BONUS =
      Parameter.toggle(
              "same-type-bonus", "Pokémon: a move of its user's type does 1.5 times the damage.")
          .withDefault(false);
  static final Parameter<String> WEATHER =
      Parameter.choice(
              "weather",
              List.of("clear", "sun", "rain"),
              "Pokémon: sun makes Fire moves 1.5 times and Water moves half as strong; rain the reverse.")
          .withDefault("clear");
  public static final Parameter<String> LEARNSET =
      Parameter.file(
          "learnset",
          "Pokémon: a CSV of type and moves, which lists the moves that a type may use.");
  static final Parameter<Double> LA = multiplier("la", "one or two types");
  static final Parameter<Double> LB = multiplier("lb", "one type for each move");
  static final Parameter<Double> LC = multiplier("lc", "no type twice in a team");
  static final Parameter<Double> LD = multiplier("ld", "the learnset");
  public static final List<Parameter<?>> PARAMETERS =
      List.of(TEAM, TYPES, BONUS, WEATHER, LEARNSET, LA, LB, LC, LD);

  private static Parameter<Double> multiplier(String name, String rule) {
    return Parameter.decimal(
        name, 0, 1e6, "Pokémon: the multiplier for " + rule + ". By default a safe one.");
  }

  public static BattleRules of(
      Options options, Optional<Map<PokemonType, Set<PokemonType>>> learnset) {
    return new BattleRules(
        PokemonType.ALL,
        MOVE_SLOTS,
        options.get(TYPES).equals("multiplied"),
        options.get(BONUS) ? 1.5 : 1,
        options.get(WEATHER),
        learnset);
  }

  /** The strength of a move before any bonus, and before the defender's types count. */
  double power(PokemonType move) {
    return switch (weather + " " + move) {
      case "sun Fire", "rain Water" -> 1.5;
      case "sun Water", "rain Fire" -> 0.5;
      default -> 1;
    };
  }

  /** The damage multiplier of a move against a defender with these types. */
  double effect(PokemonType move, List<PokemonType> defender) {
    DoubleStream effects = defender.stream().mapToDouble(move::against);
    return multiplied ? effects.reduce(1, (one, other) -> one * other) : effects.sum();
  }

  boolean mayUse(PokemonType user, PokemonType move) {
    return learnset.map(table -> table.get(user)).map(moves -> moves.contains(move)).orElse(true);
  }
}
