package dev.gauntlet.domain.qubo;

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
 * Sho K. Nakamura's model of choosing types and moves against known opponents: minimise the damage
 * taken less the damage dealt, when each move of each side hits each Pokémon of the other once.
 *
 * <p>A member of my team has a variable for each type, then one for each move slot and type, and
 * under a learnset one for each type of move that it may use.
 */
final class BattleModel {
  private final Battle battle;
  private final List<Type> types;
  private final List<Pokemon> opponents;
  private final Multipliers multipliers;
  private final QuboBuilder model = new QuboBuilder(Qubo.Vartype.BINARY, Sense.MIN);

  private record Attack(Type move, double power) {}

  private record Multipliers(double types, double moves, double team, double learnset) {}

  BattleModel(Battle battle, List<Pokemon> opponents, Options options) {
    this.battle = battle;
    this.opponents = opponents;
    types = battle.choices();
    Multipliers safe = safeMultipliers();
    multipliers =
        new Multipliers(
            options.find(Battle.LA).orElse(safe.types),
            options.find(Battle.LB).orElse(safe.moves),
            options.find(Battle.LC).orElse(safe.team),
            options.find(Battle.LD).orElse(safe.learnset));
  }

  /**
   * Each is more than it can cost to mend one broken constraint, so no optimum breaks any. A move
   * is worth at most {@code bestMove}. A change of type is worth what it changes in the damage
   * taken, and all the moves if they depend on the types. Every penalty but that of a move is 2 or
   * more.
   */
  private Multipliers safeMultipliers() {
    double bestMove = battle.bonus() * types.stream().mapToDouble(this::dealt).max().orElse(0);
    double allMoves =
        battle.bonus() > 1 || battle.learnset().isPresent() ? battle.slots() * bestMove : 0;
    double attacks = attacks().stream().mapToDouble(Attack::power).sum();
    return new Multipliers(
        above(((battle.multiplied() ? 3 : 2) * attacks + allMoves) / 2),
        above(bestMove),
        above(((battle.multiplied() ? 4 : 2) * attacks + allMoves) / 2),
        above(Math.max(bestMove, allMoves / 2)));
  }

  private static double above(double cost) {
    return Math.floor(cost) + 1;
  }

  Qubo build() {
    List<int[]> team = new ArrayList<>();
    for (int number = 1; number <= opponents.size(); number++) {
      team.add(addMember(opponents.size() == 1 ? "my " : "member " + number + " "));
    }
    for (int type = 0; type < types.size() && team.size() > 1; type++) {
      int place = type;
      model.require(
          Constraint.count(
              types.get(type) + " is at most once in the team",
              team.stream().mapToInt(member -> member[place]).toArray(),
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
                battle.learnset().isPresent() ? ", ld " + Numbers.exact(multipliers.learnset) : "")
        + opponents.stream().map(opponent -> "opponent: " + opponent + "\n").collect(joining());
  }

  /** Returns the variables for the member's types. */
  private int[] addMember(String member) {
    int[] own = variables(member + "types");
    model.require(Constraint.count(member + "types are one or two", own, 1, 2), multipliers.types);
    attacks().forEach(attack -> addDamageTaken(attack, own));
    List<int[]> moves = new ArrayList<>();
    for (int slot = 1; slot <= battle.slots(); slot++) {
      int[] move = variables(member + "move " + slot);
      model.require(
          Constraint.count(member + "move " + slot + " has one type", move, 1, 1),
          multipliers.moves);
      addDamageDealt(move, own);
      moves.add(move);
    }
    if (battle.learnset().isPresent()) {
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
                                battle.power(move)
                                    * (opponent.types().contains(move) ? battle.bonus() : 1))))
        .toList();
  }

  /** For one or two types, a product of effects e is 1 + the sum of (e - 1) + their product. */
  private void addDamageTaken(Attack attack, int[] own) {
    double neutral = battle.multiplied() ? 1 : 0;
    double[] excess =
        types.stream().mapToDouble(type -> attack.move.against(type) - neutral).toArray();
    model.add(attack.power * neutral);
    for (int one = 0; one < own.length; one++) {
      model.add(own[one], attack.power * excess[one]);
      for (int other = 0; other < one && battle.multiplied(); other++) {
        model.add(own[one], own[other], attack.power * excess[one] * excess[other]);
      }
    }
  }

  private void addDamageDealt(int[] move, int[] own) {
    for (int type = 0; type < move.length; type++) {
      double dealt = dealt(types.get(type));
      model.add(move[type], -dealt);
      if (battle.bonus() > 1) {
        model.add(move[type], own[type], -(battle.bonus() - 1) * dealt);
      }
    }
  }

  private double dealt(Type move) {
    return battle.power(move)
        * opponents.stream().mapToDouble(opponent -> battle.effect(move, opponent.types())).sum();
  }

  /**
   * "Either of my types may use this move" is cubic. A variable for the "either" makes it
   * quadratic: it is 0 if no type of mine may use the move, and 1 if both may; and the move needs
   * it.
   */
  private void addLearnset(String member, int[] own, List<int[]> moves) {
    int[] usable = variables(member + "learnt moves");
    for (int move = 0; move < usable.length; move++) {
      Type type = types.get(move);
      Map<Integer, Integer> teachers = new HashMap<>(Map.of(usable[move], -1));
      IntStream.range(0, own.length)
          .filter(user -> battle.mayUse(types.get(user), type))
          .forEach(user -> teachers.put(own[user], 1));
      model.require(
          new Constraint(member + "types decide whether " + type + " is learnt", teachers, 0, 1),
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
