package dev.gauntlet.analysis;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.Verdict;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Numbers;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One solver's results in a section. */
public final class SolverResults {
  private static final Map<String, ToDoubleFunction<Trial>> COLUMNS =
      Map.of(
          "score", trial -> trial.result().score(),
          "violations", trial -> trial.result().violations(),
          "bound", trial -> trial.result().bound(),
          "proven", trial -> trial.proven() ? 1 : 0,
          "round", trial -> trial.best().key().round(),
          "nodes", trial -> trial.cost().nodes(),
          "wall_ms", trial -> trial.cost().wallMs(),
          "cpu_ms", trial -> trial.cost().cpuMs(),
          "setup_ms", trial -> trial.cost().setupMs(),
          "peak_mb", trial -> trial.cost().peakMb());

  private final String label;
  private final String solver;
  private final LoadedFolder archive;
  private final List<Manifest.SetEntry> sets;
  private final List<Trial> trials;
  private final int seeds;

  /** The same trials in the order of their contents. */
  private final List<Trial> sorted;

  /** The contents that it has run, and where each starts among the sorted trials. */
  private final int[] contents;

  private final int[] starts;

  SolverResults(
      String label,
      String solver,
      LoadedFolder archive,
      List<Manifest.SetEntry> sets,
      Stream<Trial> trials) {
    this.label = label;
    this.solver = solver;
    this.archive = archive;
    this.sets = sets;
    this.trials = trials.toList();
    sorted = this.trials.stream().sorted(comparingInt(Trial::content)).toList();
    seeds = this.trials.stream().mapToInt(trial -> trial.best().key().seed()).max().orElse(1);
    int[] all = sorted.stream().mapToInt(Trial::content).toArray();
    starts =
        IntStream.rangeClosed(0, all.length)
            .filter(place -> place == 0 || place == all.length || all[place] != all[place - 1])
            .toArray();
    contents = Arrays.stream(starts, 0, starts.length - 1).map(start -> all[start]).toArray();
  }

  /** What the report calls it. */
  public String label() {
    return label;
  }

  /** Its label in its folder. */
  public String solver() {
    return solver;
  }

  public LoadedFolder archive() {
    return archive;
  }

  /** The section's sets, as its folder has them. */
  public List<Manifest.SetEntry> sets() {
    return sets;
  }

  public List<Trial> trials() {
    return trials;
  }

  /** The seeds that it was run with. */
  public int seeds() {
    return seeds;
  }

  /** The {@link InstanceIds} that it has run, in order. */
  IntStream contents() {
    return IntStream.of(contents);
  }

  /** Its trials on the instance with some content; none if it has not run that. */
  public List<Trial> on(int content) {
    int place = Arrays.binarySearch(contents, content);
    return place < 0 ? List.of() : sorted.subList(starts[place], starts[place + 1]);
  }

  /** The score at which a trial was to stop, or NaN. */
  double target(Trial trial) {
    return sets.stream()
        .filter(set -> trial.instance().key().isIn(set.source()))
        .flatMap(
            set ->
                Stream.ofNullable(
                    set.solvers().getOrDefault(solver, Map.of()).get(Setting.TARGET.toString())))
        .map(Target::parse)
        .mapToDouble(target -> target.isBestKnown() ? trial.instance().bestKnown() : target.score())
        .findFirst()
        .orElse(Double.NaN);
  }

  /** A column of a trial's best attempt, or failing that a metric; NaN if it has neither. */
  public double figure(String name, Trial trial) {
    ToDoubleFunction<Trial> column = COLUMNS.get(name);
    return column == null ? archive.metrics().of(name, trial.best()) : column.applyAsDouble(trial);
  }

  /** The names of the columns that {@link #figure} knows. */
  static List<String> columns() {
    return COLUMNS.keySet().stream().sorted().toList();
  }

  /** Whether some trial has bettered an answer of its own. */
  public boolean improves() {
    return trials.stream()
        .anyMatch(trial -> trial.solved() && new ScoreTimeline(archive, trial).steps().size() > 1);
  }

  /** The set of one of its trials. */
  public Manifest.SetEntry setOf(Trial trial) {
    return sets.stream()
        .filter(set -> trial.instance().key().isIn(set.source()))
        .findFirst()
        .orElseThrow();
  }

  /** Its definition, on its first set. */
  public Map<String, String> definition() {
    return sets.get(0).solvers().getOrDefault(solver, Map.of());
  }

  /**
   * The parts of a trial's valid answer, if its domain is at hand and has them. Only long answers
   * can.
   */
  Map<String, Verdict.Valid> parts(Trial trial) {
    SetSource source = setOf(trial).source();
    if (archive
        .domain(source.domain())
        .filter(domain -> Capabilities.of(domain).hasParts())
        .isEmpty()) {
      return Map.of();
    }
    return archive.load(source).parts(trial.instance().key().place(), archive.answer(trial.best()));
  }

  /** The same solver with its results on further sets. */
  public SolverResults plus(SolverResults other) {
    return new SolverResults(
        label,
        solver,
        archive,
        Stream.concat(sets.stream(), other.sets.stream()).toList(),
        Stream.concat(trials.stream(), other.trials.stream()));
  }

  /** The same solver with only some of its trials. */
  public SolverResults only(Predicate<Trial> kept) {
    return new SolverResults(label, solver, archive, sets, trials.stream().filter(kept));
  }

  /** The machines that its runs were on, in words. */
  Set<String> machines() {
    Set<String> hosts = trials.stream().map(trial -> trial.best().host()).collect(toSet());
    Set<String> machines = new TreeSet<>();
    for (String host : hosts) {
      List<String> known =
          archive.folder().manifest().launches().stream()
              .filter(
                  launch ->
                      launch.machine().host().equals(host) && launch.heapMb().containsKey(solver))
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
}
