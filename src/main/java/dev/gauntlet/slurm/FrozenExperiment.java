package dev.gauntlet.slurm;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.gauntlet.api.Options;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Limits;
import dev.gauntlet.experiment.Machine;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.MatchRules;
import dev.gauntlet.experiment.MoveClock;
import dev.gauntlet.experiment.Program;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.GameRules;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.settings.Settings;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A divisible experiment as plain data, which can be stored. Together with the copies of the input
 * files in the results folder, this data gives the same runs on another day and computer, even if
 * the user's files have changed.
 *
 * @param jobs the number of runs that are done in parallel
 * @param plugins the hashes of the plug-ins' jars
 * @param batches the batches
 * @param matches the matches
 */
public record FrozenExperiment(
    int jobs, List<String> plugins, List<FrozenBatch> batches, List<FrozenMatch> matches) {
  private static final Settings NO_SETTINGS = new Settings(Map.of());

  /** A {@link Batch}. Its target is read from the definitions of its solvers. */
  @JsonIgnoreProperties("target")
  public record FrozenBatch(
      List<SetSource> sets, List<Pick> instances, List<FrozenContender> contenders, int seeds) {
    static FrozenBatch of(Batch batch) {
      return new FrozenBatch(
          batch.sets().stream().<SetSource>map(InstanceSet::source).toList(),
          batch.instances().stream()
              .map(
                  each ->
                      new Pick(batch.sets().indexOf(each.set()), each.number(), each.bestKnown()))
              .toList(),
          batch.contenders().stream().map(FrozenContender::of).toList(),
          batch.seeds());
    }

    Batch thaw(Function<SetSource, InstanceSet<?>> loader, List<String> plugins) {
      List<InstanceSet<?>> loaded = sets.stream().map(loader).toList();
      List<Contender> thawed =
          contenders.stream().map(contender -> contender.thaw(plugins)).toList();
      return new Batch(
          NO_SETTINGS,
          loaded,
          instances.stream()
              .map(pick -> new Instance(loaded.get(pick.set()), pick.place(), pick.bestKnown()))
              .toList(),
          thawed,
          seeds,
          thawed.get(0).definition().target(),
          Optional.empty());
    }
  }

  /** An {@link Instance}. Its problem set is given by an index. */
  public record Pick(int set, int place, double bestKnown) {}

  /** A {@link Contender}. */
  @JsonIgnoreProperties(ignoreUnknown = true)
  public record FrozenContender(
      String label,
      Options options,
      @Nullable Program program,
      Limits limits,
      Map<String, String> definition) {
    static FrozenContender of(Contender contender) {
      return new FrozenContender(
          contender.label(),
          contender instanceof Contender.JavaSolver solver ? solver.options() : Options.DEFAULTS,
          contender instanceof Contender.OutsideProgram outside ? outside.program() : null,
          contender.limits(),
          contender.definition().entries());
    }

    Contender thaw(List<String> plugins) {
      return program == null
          ? new Contender.JavaSolver(
              label, options, limits, new SolverDefinition(definition), plugins)
          : new Contender.OutsideProgram(label, program, limits, new SolverDefinition(definition));
    }
  }

  /**
   * A {@link Match}, with each pairing as the indices of its players. It has either a clock and
   * openings, or a referee.
   */
  public record FrozenMatch(
      String name,
      String domain,
      Options with,
      List<FrozenContender> players,
      List<List<Integer>> pairings,
      List<List<Integer>> openings,
      int pairs,
      @Nullable FrozenClock clock,
      MatchRules.@Nullable OfReferee referee) {
    static FrozenMatch of(Match match) {
      List<Contender> players = match.players();
      MatchRules rules = match.rules();
      return new FrozenMatch(
          match.name(),
          rules.name(),
          rules.options(),
          players.stream().map(FrozenContender::of).toList(),
          match.pairings().stream()
              .map(each -> List.of(players.indexOf(each.one()), players.indexOf(each.other())))
              .toList(),
          rules instanceof MatchRules.OfDomain game ? game.openings() : List.of(),
          match.pairs(),
          rules instanceof MatchRules.OfDomain game ? FrozenClock.of(game.clock()) : null,
          rules instanceof MatchRules.OfReferee outside ? outside : null);
    }

    Match thaw(Registry registry, List<String> plugins) {
      List<Contender> thawed = players.stream().map(player -> player.thaw(plugins)).toList();
      return new Match(
          name,
          NO_SETTINGS,
          referee != null
              ? referee
              : new MatchRules.OfDomain(
                  GameRules.of(registry.domain(domain), with),
                  openings,
                  requireNonNull(clock).thaw()),
          thawed,
          pairings.stream()
              .map(each -> new Match.Pairing(thawed.get(each.get(0)), thawed.get(each.get(1))))
              .toList(),
          pairs,
          Optional.empty());
    }
  }

  /** A {@link MoveClock}. */
  public record FrozenClock(long nanos, long nodes, @Nullable Long firstNanos, long marginNanos) {
    static FrozenClock of(MoveClock clock) {
      return new FrozenClock(
          clock.nanos(), clock.nodes(), clock.firstNanos().orElse(null), clock.marginNanos());
    }

    MoveClock thaw() {
      return new MoveClock(nanos, nodes, Optional.ofNullable(firstNanos), marginNanos);
    }
  }

  public static FrozenExperiment of(Experiment experiment) {
    experiment.requireDivisible();
    return new FrozenExperiment(
        experiment.jobs(),
        experiment.plugins(),
        experiment.batches().stream().map(FrozenBatch::of).toList(),
        experiment.matches().stream().map(FrozenMatch::of).toList());
  }

  /**
   * Rebuilds the experiment on this computer from the copies in {@code inputs}, and adds its
   * plug-ins to the registry.
   */
  public Experiment thaw(Path inputs, Registry registry) {
    registry.use(plugins.stream().map(inputs::resolve).toList());
    Map<SetSource, InstanceSet<?>> sets = new HashMap<>();
    Function<SetSource, InstanceSet<?>> loader =
        source ->
            sets.computeIfAbsent(
                source, key -> InstanceSet.fromCopies(registry.domain(key.domain()), key, inputs));
    return new Experiment(
        "",
        batches.stream().map(batch -> batch.thaw(loader, plugins)).toList(),
        matches.stream().map(match -> match.thaw(registry, plugins)).toList(),
        Machine.here(),
        jobs,
        Optional.empty(),
        "",
        Map.of(),
        plugins,
        Set.of(),
        List.of(),
        List.of());
  }
}
