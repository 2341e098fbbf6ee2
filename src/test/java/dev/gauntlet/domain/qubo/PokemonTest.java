package dev.gauntlet.domain.qubo;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import dev.gauntlet.SharedData;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.cli.Cli;
import dev.gauntlet.domain.Trials;
import dev.gauntlet.domain.qubo.pokemon.BattleModel;
import dev.gauntlet.domain.qubo.pokemon.BattleRules;
import dev.gauntlet.domain.qubo.pokemon.Pokemon;
import dev.gauntlet.domain.qubo.pokemon.PokemonType;
import dev.gauntlet.text.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PokemonTest {
  private final QuboDomain domain = new QuboDomain();

  private List<Trials> solved(Source opponents, String options) {
    return domain.read(opponents, Trials.options(options)).problems().stream()
        .map(problem -> Trials.solve(domain, problem.instance(), "exact", Budget.UNLIMITED))
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"la=2,lb=5|-6|-6|-5", "team=1|-6|-6|-5", "types=multiplied|-7|-6.5|-5.75"})
  void theArticlesExamplesHaveTheirKnownOptima(
      String options, double first, double second, double third) {
    List<Trials> runs = solved(Catalogue.file("qubo/pokemon-article.csv"), options);

    assertThat(runs)
        .map(Trials::valid)
        .containsExactly(
            (Verdict.Valid) Verdict.valid(first),
            (Verdict.Valid) Verdict.valid(second),
            (Verdict.Valid) Verdict.valid(third));
    assertThat(runs).allMatch(run -> run.outcome.claim() == Outcome.Claim.OPTIMAL);
  }

  @Test
  void japaneseNamesGiveTheSameModelAndAnAnswerIsShownByName() {
    Qubo japanese =
        domain
            .read(TextFile.of("j", "name,types,moves\nx,炎,ほのお　クサ くさ みず\n"), Options.DEFAULTS)
            .problems()
            .get(0)
            .instance();
    String answer =
        Trials.solve(domain, japanese, "exact", Budget.UNLIMITED).outcome.answer().orElseThrow();

    assertThat(japanese.couplers()).isEqualTo(765);
    assertThat(domain.drawFrames(japanese, answer).get(0))
        .contains("opponent: types Fire; moves Fire Grass Grass Water", "my types: Dragon")
        .containsPattern("my move 4: (Water|Ground|Rock)");
    assertThat(domain.drawFrames(japanese, "0".repeat(90)).get(0))
        .contains("BROKEN: my move 1 has one type");
    assertThat(((Verdict.Valid) domain.judge(japanese, "0".repeat(90))).violations()).isEqualTo(5);
  }

  @Test
  void aTieIsSettledForTheStateThatKeepsTheRules() {
    assertThat(
            solved(TextFile.of("t", "types,moves\nFire,Fire Electric Ice Ground\n"), "la=2,lb=5")
                .get(0)
                .valid()
                .violations())
        .isZero();
  }

  @Test
  void anOptimumThatBreaksARuleIsNotCalledOptimal() {
    Trials third = solved(Catalogue.file("qubo/pokemon-article.csv"), "la=1,lb=2").get(2);

    assertThat(third.score()).isEqualTo(-6);
    assertThat(third.valid().violations()).isPositive();
    assertThat(third.outcome.claim()).isEqualTo(Outcome.Claim.NONE);
  }

  @Test
  void theChartIsThePublishedOne() throws IOException {
    for (Map<String, String> row : Cli.rows(SharedData.file("qubo/type-chart.csv"))) {
      assertThat(PokemonType.named(row.get("attack")).damage())
          .isEqualTo(
              PokemonType.ALL.stream().map(type -> Double.valueOf(row.get(type.name()))).toList());
    }
  }

  @Test
  void aLearnsetIsReadFromBesideTheOpponents(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("learn.csv"),
        PokemonType.ALL.stream()
            .map(type -> type + ",Normal\n")
            .collect(joining("", "type,moves\n", "")));
    Path opponents =
        Files.writeString(folder.resolve("one.csv"), "types,moves\nFire,Fire Fire Fire Fire\n");
    Qubo qubo =
        domain
            .read(TextFile.at(opponents), Trials.options("learnset=learn.csv"))
            .problems()
            .get(0)
            .instance();

    assertThat(Trials.solve(domain, qubo, "tabu", 5_000_000).valid())
        .isEqualTo(Verdict.valid(2 - 4));
  }

  /** Uses so few types that all states of the QUBO can be enumerated. */
  @Test
  void theGroundStateIsTheBestTeamUnderEveryMixOfOptions() {
    Random random = new Random(1);
    for (int mix = 0; mix < 144; mix++) {
      int team = 1 + mix % 3;
      boolean limited = mix / 3 % 2 == 1 && team < 3;
      List<PokemonType> choices = some(PokemonType.ALL.subList(1, 10), team == 1 ? 4 : 3, random);
      Map<PokemonType, Set<PokemonType>> learnset =
          choices.stream()
              .collect(
                  toMap(
                      type -> type,
                      type -> Set.copyOf(some(choices, 1 + random.nextInt(2), random))));
      BattleRules battle =
          new BattleRules(
              choices,
              team == 1 ? 2 : 1,
              mix / 6 % 2 == 1,
              mix / 12 % 2 == 1 ? 1.5 : 1,
              List.of("clear", "sun", "rain").get(mix / 24 % 3),
              Optional.of(learnset).filter(any -> limited));
      List<Pokemon> opponents =
          Stream.generate(
                  () ->
                      new Pokemon(
                          some(PokemonType.ALL, 1 + random.nextInt(2), random),
                          some(PokemonType.ALL, 4, random)))
              .limit(team)
              .toList();

      Trials run =
          Trials.solve(
              domain,
              new BattleModel(battle, opponents, Options.DEFAULTS).build(),
              "exact",
              Budget.UNLIMITED);
      assertThat(run.valid())
          .as("mix " + mix)
          .isEqualTo(Verdict.valid(bestTeam(battle, opponents, choices, team) + 0.0));
    }
  }

  private static List<PokemonType> some(List<PokemonType> types, int count, Random random) {
    List<PokemonType> shuffled = new ArrayList<>(types);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, count);
  }

  private static double bestTeam(
      BattleRules battle, List<Pokemon> opponents, List<PokemonType> unused, int members) {
    double best = members == 0 ? 0 : Double.POSITIVE_INFINITY;
    for (int one = 0; one < unused.size() && members > 0; one++) {
      for (int other = one; other < unused.size(); other++) {
        List<PokemonType> own = Stream.of(unused.get(one), unused.get(other)).distinct().toList();
        double taken =
            opponents.stream()
                .mapToDouble(
                    foe ->
                        foe.moves().stream()
                            .mapToDouble(move -> damage(battle, foe.types(), move, own))
                            .sum())
                .sum();
        double bestMove =
            battle.choices().stream()
                .filter(
                    move ->
                        battle.learnset().isEmpty()
                            || own.stream()
                                .anyMatch(type -> battle.learnset().get().get(type).contains(move)))
                .mapToDouble(
                    move ->
                        opponents.stream()
                            .mapToDouble(foe -> damage(battle, own, move, foe.types()))
                            .sum())
                .max()
                .orElseThrow();
        List<PokemonType> rest = unused.stream().filter(type -> !own.contains(type)).toList();
        best =
            Math.min(
                best,
                taken - battle.slots() * bestMove + bestTeam(battle, opponents, rest, members - 1));
      }
    }
    return best;
  }

  private static double damage(
      BattleRules battle, List<PokemonType> user, PokemonType move, List<PokemonType> defender) {
    double first = move.against(defender.get(0));
    double effect =
        defender.size() == 1
            ? first
            : battle.multiplied()
                ? first * move.against(defender.get(1))
                : first + move.against(defender.get(1));
    double weather =
        Map.of("sunFire", 1.5, "sunWater", 0.5, "rainFire", 0.5, "rainWater", 1.5)
            .getOrDefault(battle.weather() + move.name(), 1.0);
    return effect * weather * (user.contains(move) ? battle.bonus() : 1);
  }
}
