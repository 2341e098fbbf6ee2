package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.AlgorithmFamily;
import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Solver;
import dev.gauntlet.api.Verdict;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.SolverDefinition;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Numbers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One solver's trials on some problem sets of one domain, from one folder. */
public final class SolverResults {
  private final String label;
  private final String storedLabel;
  private final LoadedFolder folder;
  private final List<Manifest.SetEntry> sets;
  private final List<Trial> trials;
  private final int seeds;

  /** The trials again, sorted by instance id. */
  private final List<Trial> sorted;

  /** The ids of the instances that it has run, and where each starts among the sorted trials. */
  private final int[] instanceIds;

  private final int[] starts;

  SolverResults(
      String label,
      String storedLabel,
      LoadedFolder folder,
      List<Manifest.SetEntry> sets,
      Stream<Trial> trials) {
    this.label = label;
    this.storedLabel = storedLabel;
    this.folder = folder;
    this.sets = sets;
    this.trials = trials.toList();
    sorted =
        this.trials.stream()
            .sorted(Comparator.comparingInt(Trial::instanceId).thenComparingInt(Trial::seed))
            .toList();
    seeds = (int) Math.max(1, this.trials.stream().mapToInt(Trial::seed).distinct().count());
    int[] ids = sorted.stream().mapToInt(Trial::instanceId).toArray();
    starts =
        IntStream.rangeClosed(0, ids.length)
            .filter(index -> index == 0 || index == ids.length || ids[index] != ids[index - 1])
            .toArray();
    instanceIds = Arrays.stream(starts, 0, starts.length - 1).map(start -> ids[start]).toArray();
  }

  /** The label in reports. If several folders have the stored label, it names the folder too. */
  public String label() {
    return label;
  }

  /** The label in its folder. */
  public String storedLabel() {
    return storedLabel;
  }

  public LoadedFolder folder() {
    return folder;
  }

  public String domain() {
    return sets.get(0).source().domain();
  }

  public List<Manifest.SetEntry> sets() {
    return sets;
  }

  public List<Trial> trials() {
    return trials;
  }

  /** The number of seeds that it was run with. */
  public int seeds() {
    return seeds;
  }

  /** The ids of the instances that it has run, in order. */
  public IntStream instanceIds() {
    return IntStream.of(instanceIds);
  }

  /** The number of instances that its folder lists for its sets, and that it has not run. */
  public long instancesNotRun() {
    return sets.stream()
        .mapToLong(
            set ->
                folder.instances(set.source()).size()
                    - folder.trials(set.source(), storedLabel).stream()
                        .map(trial -> trial.instance().key())
                        .distinct()
                        .count())
        .sum();
  }

  public int instanceCount() {
    return instanceIds.length;
  }

  public boolean hasRun(int instanceId) {
    return Arrays.binarySearch(instanceIds, instanceId) >= 0;
  }

  /** Its trials on an instance, by seed; none if it has not run the instance. */
  public List<Trial> on(int instanceId) {
    int index = Arrays.binarySearch(instanceIds, instanceId);
    return index < 0 ? List.of() : sorted.subList(starts[index], starts[index + 1]);
  }

  /** The worst score that reaches the target of a trial, or NaN if it has no target. */
  public double target(Trial trial) {
    if (!trial.hasTarget()) {
      return Double.NaN;
    }
    Manifest.SetEntry set = setOf(trial);
    return new TrialGrader(folder, set.source())
        .score(set.definition(storedLabel).target().orElseThrow(), trial.instance());
  }

  /** Whether some trial has reported a better answer after its first. */
  public boolean improves() {
    return trials.stream()
        .anyMatch(trial -> trial.hasAnswer() && new ScoreTimeline(trial).steps().size() > 1);
  }

  public Manifest.SetEntry setOf(Trial trial) {
    return folder.setOf(trial.instance());
  }

  /** Its definition on its first set. */
  public SolverDefinition definition() {
    return sets.get(0).definition(storedLabel);
  }

  /** The value of each option. Those at their default are known only if its solver is loaded. */
  public Map<String, String> options() {
    Map<String, String> options = new TreeMap<>(definition().options().given());
    definition().solverName().flatMap(name -> folder.solver(domain(), name)).stream()
        .flatMap(solver -> solver.parameters().stream())
        .forEach(
            parameter ->
                parameter
                    .defaultValue()
                    .ifPresent(value -> options.putIfAbsent(parameter.name(), value.toString())));
    return options;
  }

  /** What its exported answers would earn, for each set that is a contest. */
  public List<Contest.Standing> contestStandings() {
    return sets.stream()
        .flatMap(set -> folder.contestResult(set, storedLabel).stream())
        .map(LoadedFolder.ContestResult::standing)
        .toList();
  }

  /**
   * The number of its answers that had to be left out to keep a contest's rules, for each set that
   * is one.
   */
  public List<Integer> answersLeftOut() {
    return sets.stream()
        .flatMap(set -> folder.contestResult(set, storedLabel).stream())
        .map(LoadedFolder.ContestResult::leftOut)
        .toList();
  }

  /** Whether its domain divides answers into parts. */
  public boolean hasParts() {
    return folder.capabilities(domain()).filter(Capabilities::hasParts).isPresent();
  }

  /** The verdict on each part of a trial's valid answer. */
  public Map<String, Verdict.Valid> parts(Trial trial) {
    return folder
        .load(setOf(trial).source())
        .parts(trial.instance().key().number(), folder.answer(trial.best()));
  }

  /**
   * The mean score over all its trials, or NaN if that would flatter it. A trial with no answer
   * counts as 0 where higher scores are better and none is negative; elsewhere it has no fair
   * value.
   */
  public double meanScore() {
    return meanScore(trials);
  }

  /** The mean score of some trials, by the rule of {@link #meanScore()}. */
  public static double meanScore(List<Trial> trials) {
    List<Trial> scored =
        trials.stream().filter(trial -> trial.grade() != Grade.CONFIRMED_UNSOLVABLE).toList();
    boolean isZeroWorst =
        scored.stream()
            .allMatch(
                trial -> trial.instance().sense() == Sense.MAX && !(trial.result().score() < 0));
    return scored.stream().anyMatch(Trial::hasAnswer)
            && (isZeroWorst || scored.stream().allMatch(Trial::hasAnswer))
        ? NanStatistics.mean(scored, trial -> trial.hasAnswer() ? trial.result().score() : 0)
        : Double.NaN;
  }

  /** Joins these results with those of the same solver on further sets. */
  public SolverResults plus(SolverResults other) {
    return new SolverResults(
        label,
        storedLabel,
        folder,
        Stream.concat(sets.stream(), other.sets.stream()).toList(),
        Stream.concat(trials.stream(), other.trials.stream()));
  }

  /** Keeps only some of the trials. */
  public SolverResults only(Predicate<Trial> kept) {
    return new SolverResults(label, storedLabel, folder, sets, trials.stream().filter(kept));
  }

  /** Whether the same commands ran both solvers, so that their runs alternated on the machine. */
  public boolean wasRunWith(SolverResults other) {
    return folder.equals(other.folder) && launches().equals(other.launches());
  }

  /**
   * Whether both solvers have the same stored definition and files and, if they are Java solvers,
   * the same version of Gauntlet.
   */
  public boolean isSameVersionAs(SolverResults other) {
    return definition().withoutCompiledSources().equals(other.definition().withoutCompiledSources())
        && (definition().solverName().isEmpty()
            || ofLaunches(Manifest.Launch::version)
                .equals(other.ofLaunches(Manifest.Launch::version)));
  }

  /** Whether the same scorers and testers have judged both solvers. */
  public boolean hadSameJudgeAs(SolverResults other) {
    return folder
        .judgeOf(sets.get(0).source())
        .equals(other.folder.judgeOf(other.sets.get(0).source()));
  }

  /** Whether both solvers ran on the same kind of processor, with as many runs at once. */
  public boolean hadSameProcessorAs(SolverResults other) {
    Function<Manifest.Launch, String> setUp =
        launch -> launch.jobs() + " on " + launch.machine().cpu();
    return ofLaunches(setUp).equals(other.ofLaunches(setUp));
  }

  /** Whether both solvers ran under the same limits and target. */
  public boolean hadSameLimitsAs(SolverResults other) {
    return Setting.with(Setting.Trait.DEFINES_RUNS).stream()
        .allMatch(limit -> definition().setting(limit).equals(other.definition().setting(limit)));
  }

  private Set<String> ofLaunches(Function<Manifest.Launch, String> property) {
    return launches().stream().map(property).collect(toSet());
  }

  /** The commands that it was entered in, the oldest first. */
  public List<Manifest.Launch> launches() {
    return folder.folder().manifest().launches().stream()
        .filter(launch -> launch.heapMb().containsKey(storedLabel))
        .toList();
  }

  /** The machines that it ran on, in words. */
  public Set<String> machines() {
    Set<String> machines = new TreeSet<>();
    for (String host : trials.stream().map(trial -> trial.best().host()).collect(toSet())) {
      List<String> known =
          launches().stream()
              .filter(launch -> launch.machine().host().equals(host))
              .map(
                  launch ->
                      "%s (%s, %s, %s)"
                          .formatted(
                              host,
                              launch.machine().cpu(),
                              launch.machine().java(),
                              Numbers.counted(launch.jobs(), "job")))
              .toList();
      machines.addAll(known.isEmpty() ? List.of(host) : known);
    }
    return machines;
  }

  /**
   * The family that its solver declares. A program, or a plug-in that is not loaded, declares none.
   */
  public AlgorithmFamily family() {
    return definition()
        .solverName()
        .flatMap(name -> folder.solver(domain(), name))
        .map(Solver::family)
        .orElse(AlgorithmFamily.OTHER);
  }
}
