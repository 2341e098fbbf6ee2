package dev.gauntlet.experiment.plan;

import dev.gauntlet.api.Game;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.experiment.MoveClock;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetLoader;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.stats.Sprt;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Resolves the settings of one match. */
final class MatchPlanner {

  private static final Parameter<String> MODEL =
      Parameter.choice("the model", List.of("logistic", "normalized"), "");

  private static final int DEFAULT_GAMES_PER_TEST = 20_000;
  private static final double MAX_ELO = 400;
  private static final int RANDOM_OPENINGS = 1000;
  private static final int RANDOM_OPENING_MOVES = 2;

  private final Settings settings;
  private final Registry registry;
  private final Consumer<String> notes;

  MatchPlanner(Settings settings, Registry registry, Consumer<String> notes) {
    this.settings = settings;
    this.registry = registry;
    this.notes = notes;
  }

  /** Plans the match. It is named after its game, with a number if an earlier one has that name. */
  Match plan(
      List<SolverSpec> specs, List<Match> earlier, Map<String, byte[]> contents, long defaultHeap) {
    MatchRules rules =
        settings.find(Setting.REFEREE).isPresent()
            ? new RefereePlanner(settings, notes).rules(specs)
            : domainRules();
    long earlierOfGame =
        earlier.stream().filter(match -> match.rules().name().equals(rules.name())).count();
    List<Contender> players = players(rules, specs, contents, defaultHeap);
    if (rules instanceof MatchRules.OfReferee referee && !referee.passesSeed(players)) {
      notes.accept(
          "neither the referee nor a player is given {seed}, so games with the same scores count as one game");
    }
    List<Match.Pairing> pairings = pairings(players);
    Optional<Sprt> sprt =
        settings.find(Setting.SPRT).map(value -> value.as(text -> sprt(text, pairings)));
    int games =
        sprt.isPresent() && settings.find(Setting.GAMES).isEmpty()
            ? DEFAULT_GAMES_PER_TEST
            : (int) settings.amount(Setting.GAMES);
    PlanLimits.requireGames((double) games * pairings.size());
    if (games % 2 == 1) {
      notes.accept("games come in pairs, so there will be " + (games + 1));
    }
    return new Match(
        rules.name() + (earlierOfGame == 0 ? "" : "-" + (earlierOfGame + 1)),
        settings,
        rules,
        players,
        pairings,
        (games + 1) / 2,
        sprt);
  }

  private MatchRules domainRules() {
    if (settings.find(Setting.GAME_TIME).isPresent()) {
      notes.accept("--game-time applies only to a --referee");
    }
    GameRules<?> game = GameRules.of(settings, registry);
    return new MatchRules.OfDomain(game, openings(game), MoveClock.of(settings));
  }

  private List<Contender> players(
      MatchRules rules, List<SolverSpec> specs, Map<String, byte[]> contents, long defaultHeap) {
    List<Contender> players =
        new ContenderPlanner(settings, Setting.Trait.MATCH, defaultHeap)
            .contenders(
                specs,
                rules instanceof MatchRules.OfDomain builtIn
                    ? builtIn.game().domain()
                    : GameRules.of(settings, registry).domain(),
                registry,
                contents);
    PlanLimits.requirePlayers(players.size());
    if (players.size() < 2) {
      throw new InputException(
          "a match needs two players or more; give --solver or --program again");
    }

    return players;
  }

  private List<Match.Pairing> pairings(List<Contender> players) {
    Optional<SettingValue> challenger = settings.find(Setting.AGAINST_ALL);
    if (challenger.isPresent()) {
      return Match.Pairing.againstAll(
          challenger.get().as(label -> Names.find("player", label, players, Contender::label)),
          players);
    }
    List<Match.Pairing> pairings = new ArrayList<>();
    for (int index = 0; index < players.size(); index++) {
      pairings.addAll(
          Match.Pairing.againstAll(players.get(index), players.subList(index, players.size())));
    }
    return pairings;
  }

  private Sprt sprt(String text, List<Match.Pairing> pairings) {
    if (pairings.size() > 1) {
      throw new InputException("a sequential test needs exactly two players");
    }
    double[] bounds =
        Stream.of(text.split(",", -1))
            .mapToDouble(bound -> Numbers.parse(bound.strip(), false))
            .toArray();
    if (bounds.length != 2
        || bounds[0] >= bounds[1]
        || bounds[0] < -MAX_ELO
        || bounds[1] > MAX_ELO) {
      throw new InputException(
          "expected two Elo differences from -400 to 400, the smaller first, as in 0,10");
    }
    return new Sprt(
        bounds[0],
        bounds[1],
        settings
            .find(Setting.SPRT_MODEL)
            .map(value -> value.as(MODEL::parse))
            .equals(Optional.of("normalized")));
  }

  private List<List<Integer>> openings(GameRules<?> game) {
    Optional<SettingValue> source =
        settings
            .find(Setting.OPENINGS)
            .or(
                () ->
                    new Catalogue()
                        .set(game.domain().name() + "/openings")
                        .map(set -> SettingValue.ofFlag(Setting.OPENINGS, set.name())));
    if (source.isEmpty()) {
      Random random = new Random(1);
      return Stream.generate(() -> randomOpening(game, random))
          .limit(RANDOM_OPENINGS)
          .distinct()
          .toList();
    }
    if (source.get().text().equalsIgnoreCase("none")) {
      return List.of(List.of());
    }
    InstanceSet<?> set =
        new SetLoader(registry)
            .load(
                settings
                    .only(Setting.WITH::equals)
                    .with(Setting.DOMAIN, SettingValue.ofFlag(Setting.DOMAIN, game.domain().name()))
                    .with(Setting.PROBLEMS, source.get()))
            .get(0);
    return source.get().as(text -> game.openings(set));
  }

  private static List<Integer> randomOpening(GameRules<?> game, Random random) {
    Game position = game.newGame();
    List<Integer> moves = new ArrayList<>();
    while (moves.size() < RANDOM_OPENING_MOVES && !position.isOver()) {
      List<Integer> legal = GameRules.legalMoves(position);
      moves.add(legal.get(random.nextInt(legal.size())));
      position.make(moves.get(moves.size() - 1));
    }
    return position.isOver() ? List.of() : moves;
  }
}
