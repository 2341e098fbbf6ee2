package dev.gauntlet.domain.qubo.pokemon;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Options;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Constraint;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Builds the QUBO of Sho K. Nakamura's Pokémon model, which chooses types and moves against known
 * opponents. It minimises the damage taken minus the damage dealt, where each move of each side
 * hits each Pokémon of the other side once.
 *
 * <p>Each member of my team has one variable per type, and one per move slot and type. With a
 * learnset it also has one variable per move type, which says whether it may use such a move.
 */
public final class BattleModel {
  private final BattleRules rules;
  private final List<PokemonType> types;
  private final List<Pokemon> opponents;
  private final Multipliers multipliers;
  private final QuboBuilder model = new QuboBuilder(Qubo.Vartype.BINARY, Sense.MIN);

  private record Attack(PokemonType move, double power) {}

  private record Multipliers(double types, double moves, double team, double learnset) {}

  public BattleModel(BattleRules rules, List<Pokemon> opponents, Options options) {
    this.rules = rules;
    this.opponents = opponents;
    types = rules.choices();
    Multipliers safe = safeMultipliers();
    multipliers =
        new Multipliers(
            options.find(BattleRules.LA).orElse(safe.types),
            options.find(BattleRules.LB).orElse(safe.moves),
            options.find(BattleRules.LC).orElse(safe.team),
            options.find(BattleRules.LD).orElse(safe.learnset));
  }

  /**
   * Computes penalty multipliers that are large enough for every optimum to satisfy all
   * constraints. Each exceeds the most that repairing one broken constraint can cost. Changing a
   * move costs at most {@code bestMove}. Changing a type costs the change in damage taken, plus the
   * value of all moves if they depend on the types. The divisions by 2 are allowed because those
   * penalties are at least 2.
   */
  private Multipliers safeMultipliers() {
    double bestMove = rules.bonus() * types.stream().mapToDouble(this::dealt).max().orElse(0);
    double allMoves =
        rules.bonus() > 1 || rules.learnset().isPresent() ? rules.slots() * bestMove : 0;
    double attacks = attacks().stream().mapToDouble(Attack::power).sum();
    return new Multipliers(
        nextIntegerAbove(((rules.multiplied() ? 3 : 2) * attacks + allMoves) / 2),
        nextIntegerAbove(bestMove),
        nextIntegerAbove(((rules.multiplied() ? 4 : 2) * attacks + allMoves) / 2),
        nextIntegerAbove(Math.max(bestMove, allMoves / 2)));
  }

  private static double nextIntegerAbove(double cost) {
    return Math.floor(cost) + 1;
  }

  public Qubo build() {
    List<int[]> team = new ArrayList<>();
    for (int number = 1; number <= opponents.size(); number++) {
      team.add(addMember(opponents.size() == 1 ? "my " : "member " + number + " "));
    }
    for (int type = 0; type < types.size() && team.size() > 1; type++) {
      int index = type;
      model.require(
          Constraint.count(
              types.get(type) + " is at most once in the team",
              team.stream().mapToInt(member -> member[index]).toArray(),
              0,
              1),
          multipliers.team);
    }
    return model.describe(description()).build();
  }

  private String description() {
    return "Multipliers: la %s, lb %s%s%s\n"
            .formatted(
                Numbers.exact(multipliers.types),
                Numbers.exact(multipliers.moves),
                opponents.size() > 1 ? ", lc " + Numbers.exact(multipliers.team) : "",
                rules.learnset().isPresent() ? ", ld " + Numbers.exact(multipliers.learnset) : "")
        + opponents.stream().map(opponent -> "opponent: " + opponent + "\n").collect(joining());
  }

  /** Adds one member of my team to the model, and returns the variables for its types. */
  private int[] addMember(String member) {
    int[] own = variables(member + "types");
    model.require(Constraint.count(member + "types are one or two", own, 1, 2), multipliers.types);
    attacks().forEach(attack -> addDamageTaken(attack, own));
    List<int[]> moves = new ArrayList<>();
    for (int slot = 1; slot <= rules.slots(); slot++) {
      int[] move = variables(member + "move " + slot);
      model.require(
          Constraint.count(member + "move " + slot + " has one type", move, 1, 1),
          multipliers.moves);
      addDamageDealt(move, own);
      moves.add(move);
    }
    if (rules.learnset().isPresent()) {
      addLearnset(member, own, moves);
    }
    return own;
  }

  private int[] variables(String group) {
    return types.stream().mapToInt(type -> model.variable(group + "=" + type)).toArray();
  }

  private List<Attack> attacks() {
    return opponents.stream()
        .flatMap(
            opponent ->
                opponent.moves().stream()
                    .map(
                        move ->
                            new Attack(
                                move,
                                rules.power(move)
                                    * (opponent.types().contains(move) ? rules.bonus() : 1))))
        .toList();
  }

  /**
   * Adds the damage of one attack. The product of two effects a and b is written as 1 + (a - 1) +
   * (b - 1) + (a - 1)(b - 1), which is quadratic in the type variables.
   */
  private void addDamageTaken(Attack attack, int[] own) {
    double neutral = rules.multiplied() ? 1 : 0;
    double[] excess =
        types.stream().mapToDouble(type -> attack.move.against(type) - neutral).toArray();
    model.add(attack.power * neutral);
    for (int one = 0; one < own.length; one++) {
      model.add(own[one], attack.power * excess[one]);
      for (int other = 0; other < one && rules.multiplied(); other++) {
        model.add(own[one], own[other], attack.power * excess[one] * excess[other]);
      }
    }
  }

  private void addDamageDealt(int[] move, int[] own) {
    for (int type = 0; type < move.length; type++) {
      double dealt = dealt(types.get(type));
      model.add(move[type], -dealt);
      if (rules.bonus() > 1) {
        model.add(move[type], own[type], -(rules.bonus() - 1) * dealt);
      }
    }
  }

  private double dealt(PokemonType move) {
    return rules.power(move)
        * opponents.stream().mapToDouble(opponent -> rules.effect(move, opponent.types())).sum();
  }

  /**
   * Adds the learnset constraints. "One of my two types may use this move" would be a cubic term,
   * so each move type gets an auxiliary variable. That variable must be 0 if none of my types may
   * use the move, and 1 if both may. A slot may hold the move only if it is 1.
   */
  private void addLearnset(String member, int[] own, List<int[]> moves) {
    int[] usable = variables(member + "learnt moves");
    for (int move = 0; move < usable.length; move++) {
      PokemonType type = types.get(move);
      Map<Integer, Integer> factors = new HashMap<>(Map.of(usable[move], -1));
      IntStream.range(0, own.length)
          .filter(user -> rules.mayUse(types.get(user), type))
          .forEach(user -> factors.put(own[user], 1));
      model.require(
          new Constraint(member + "types decide whether " + type + " is learnt", factors, 0, 1),
          multipliers.learnset);
      for (int slot = 0; slot < moves.size(); slot++) {
        String rule = "%smove %s is %s only if that is learnt".formatted(member, slot + 1, type);
        model.require(
            new Constraint(rule, Map.of(usable[move], 1, moves.get(slot)[move], -1), 0, 1),
            multipliers.learnset / 2);
      }
    }
  }
}
