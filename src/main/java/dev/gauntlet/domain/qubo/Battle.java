package dev.gauntlet.domain.qubo;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;

/**
 * The rules of the Pokémon model.
 *
 * @param choices the types that I may choose from
 * @param slots the moves of each of my Pokémon
 * @param multiplied whether a defender's two types multiply, as in the game, or add, as in the
 *     article
 * @param bonus the factor for a move that has a type of its user
 * @param weather what strengthens and weakens Fire and Water moves
 * @param learnset if moves are limited, those that each type may use; a type not listed may use all
 */
record Battle(
    List<Type> choices,
    int slots,
    boolean multiplied,
    double bonus,
    String weather,
    Optional<Map<Type, Set<Type>>> learnset) {
  static final int MOVE_SLOTS = 4;

  static final Parameter<Integer> TEAM =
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
  static final Parameter<String> LEARNSET =
      Parameter.file(
          "learnset",
          "Pokémon: a CSV of type and moves, which lists the moves that a type may use.");
  static final Parameter<Double> LA = multiplier("la", "one or two types");
  static final Parameter<Double> LB = multiplier("lb", "one type for each move");
  static final Parameter<Double> LC = multiplier("lc", "no type twice in a team");
  static final Parameter<Double> LD = multiplier("ld", "the learnset");
  static final List<Parameter<?>> PARAMETERS =
      List.of(TEAM, TYPES, BONUS, WEATHER, LEARNSET, LA, LB, LC, LD);

  private static Parameter<Double> multiplier(String name, String rule) {
    return Parameter.decimal(
        name, 0, 1e6, "Pokémon: the multiplier for " + rule + ". By default a safe one.");
  }

  static Battle of(Options options, Optional<Map<Type, Set<Type>>> learnset) {
    return new Battle(
        Type.ALL,
        MOVE_SLOTS,
        options.get(TYPES).equals("multiplied"),
        options.get(BONUS) ? 1.5 : 1,
        options.get(WEATHER),
        learnset);
  }

  /** The strength of a move before any bonus, and before the defender's types count. */
  double power(Type move) {
    return switch (weather + " " + move) {
      case "sun Fire", "rain Water" -> 1.5;
      case "sun Water", "rain Fire" -> 0.5;
      default -> 1;
    };
  }

  /** How well a move works on a defender with these types. */
  double effect(Type move, List<Type> defender) {
    DoubleStream effects = defender.stream().mapToDouble(move::against);
    return multiplied ? effects.reduce(1, (one, other) -> one * other) : effects.sum();
  }

  boolean mayUse(Type user, Type move) {
    return learnset.map(table -> table.get(user)).map(moves -> moves.contains(move)).orElse(true);
  }
}
