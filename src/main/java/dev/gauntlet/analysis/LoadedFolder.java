package dev.gauntlet.analysis;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.Contest;
import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Run;
import dev.gauntlet.api.Solver;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.process.TableCosts;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.Metrics;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.results.folder.Traces;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A results folder with its runs grouped into trials. Other files are read when first needed. */
public final class LoadedFolder {
  private static final Comparator<RunRow> BY_TRIAL =
      Comparator.<RunRow>comparingInt(row -> row.key().instance().number())
          .thenComparingInt(row -> row.key().seed());

  private final ResultsFolder folder;
  private final Registry registry;
  private final InstanceIds ids;
  private final Metrics metrics;
  private final Map<SetSource, InstanceSet<?>> sets = new ConcurrentHashMap<>();
  private final Map<SolverOnSet, List<Trial>> trials = new HashMap<>();
  private final Map<SolverOnSet, ContestResult> contestResults = new ConcurrentHashMap<>();
  private @Nullable Traces traces;

  private record SolverOnSet(String domain, String set, String solver) {
    static SolverOnSet of(SetSource set, String solver) {
      return new SolverOnSet(set.domain(), set.name(), solver);
    }

    static SolverOnSet of(RunRow run) {
      return new SolverOnSet(
          run.key().instance().domain(), run.key().instance().set(), run.key().solver());
    }
  }

  /**
   * What a solver's answers earn in a contest, the numbers of the instances that earn it, and how
   * many answers its rules leave out.
   */
  record ContestResult(Contest.Standing standing, BitSet submitted, int leftOut) {}

  /** Reads a folder. */
  public LoadedFolder(Path path, Registry registry) {
    this(ResultsFolder.read(path), registry, InstanceIds.byContent());
  }

  /** Takes one of several folders whose instances are to be paired. */
  LoadedFolder(ResultsFolder folder, Registry registry, InstanceIds ids) {
    this.folder = folder;
    this.registry = registry;
    this.ids = ids;
    metrics =
        new Metrics(
            folder,
            Stream.concat(reportedMetrics().stream(), Stream.of(TableCosts.MS, TableCosts.MB))
                .collect(toSet()));
    for (Manifest.SetEntry set : folder.manifest().sets()) {
      List<String> judge = judgeOf(set.source());
      instances(set.source()).forEach(instance -> ids.idOf(instance, judge));
    }
    Map<SolverOnSet, List<RunRow>> runs =
        folder.runs().stream()
            .collect(groupingBy(SolverOnSet::of, Collectors.toCollection(ArrayList::new)));
    for (Manifest.SetEntry set : folder.manifest().sets()) {
      TrialGrader grader = new TrialGrader(this, set.source());
      List<String> judge = judgeOf(set.source());
      for (String solver : set.solvers().keySet()) {
        SolverOnSet key = SolverOnSet.of(set.source(), solver);
        trials.put(
            key,
            trialsOf(
                runs.getOrDefault(key, List.of()), grader, set.definition(solver).target(), judge));
      }
    }
  }

  /** Groups runs into trials. Without rounds they keep their order in memory, which is faster. */
  private List<Trial> trialsOf(
      List<RunRow> runs, TrialGrader grader, Optional<Target> target, List<String> judge) {
    if (runs.stream().anyMatch(run -> run.key().round() > 1)) {
      runs.sort(BY_TRIAL);
    }
    List<Trial> found = new ArrayList<>(runs.size());
    for (int first = 0, end = 0; first < runs.size(); first = end) {
      while (end < runs.size() && BY_TRIAL.compare(runs.get(first), runs.get(end)) == 0) {
        end++;
      }
      InstanceRow instance = folder.instanceOf(runs.get(first));
      found.add(
          Trial.of(
              this, instance, ids.idOf(instance, judge), runs.subList(first, end), grader, target));
    }
    return found;
  }

  private Set<String> reportedMetrics() {
    Set<String> names = new HashSet<>(Set.of(Run.STORED_STATES));
    for (Manifest.SetEntry set : folder.manifest().sets()) {
      for (Display display : displays(set.source().domain())) {
        if (display instanceof Display.Mean mean) {
          names.add(mean.metric());
        } else if (display instanceof Display.Caution caution) {
          names.add(caution.metric());
        }
      }
    }
    return names;
  }

  /** The columns, charts and warnings that a domain adds; none if its plug-in is not loaded. */
  List<Display> displays(String domain) {
    return capabilities(domain).map(Capabilities::displays).orElse(List.of());
  }

  /** A domain, unless it comes from a plug-in that is not loaded. */
  public Optional<Domain<?, ?>> domain(String name) {
    return registry.domains().stream().filter(each -> each.name().equals(name)).findFirst();
  }

  /** The scorer and the tester of a set, by their content. */
  List<String> judgeOf(SetSource set) {
    return domain(set.domain()).map(set::judgeCommands).orElse(List.of());
  }

  /** A Java solver, unless it comes from a plug-in that is not loaded. */
  Optional<Solver<?, ?>> solver(String domain, String name) {
    return domain(domain).stream()
        .<Solver<?, ?>>flatMap(each -> registry.solvers(each).stream())
        .filter(solver -> solver.name().equals(name))
        .findFirst();
  }

  Optional<Capabilities<?>> capabilities(String domain) {
    return domain(domain).map(each -> Capabilities.of(each));
  }

  public ResultsFolder folder() {
    return folder;
  }

  /** The planned instances of a set. */
  public List<InstanceRow> instances(SetSource set) {
    return folder.instances().values().stream().filter(row -> row.key().isIn(set)).toList();
  }

  Stream<Trial> allTrials() {
    return trials.values().stream().flatMap(List::stream);
  }

  /** The trials of one solver on one set. */
  public List<Trial> trials(SetSource set, String solver) {
    return trials.getOrDefault(SolverOnSet.of(set, solver), List.of());
  }

  /** The best trial of any of some solvers on each instance of a set, by instance number. */
  public Map<Integer, Trial> bestTrials(SetSource set, Collection<String> solvers) {
    return solvers.stream()
        .flatMap(solver -> trials(set, solver).stream())
        .collect(
            toMap(
                trial -> trial.instance().key().number(),
                trial -> trial,
                (held, other) ->
                    other.result().beats(held.result(), held.instance().sense()) ? other : held));
  }

  /** What a solver's answers to a set earn, if the set is a contest and its domain is loaded. */
  Optional<ContestResult> contestResult(Manifest.SetEntry set, String solver) {
    if (!set.contest() || domain(set.source().domain()).isEmpty()) {
      return Optional.empty();
    }
    return Optional.ofNullable(
        contestResults.computeIfAbsent(
            SolverOnSet.of(set.source(), solver),
            key -> {
              try (BestAnswers bestAnswers = new BestAnswers(this, set.source(), List.of(solver))) {
                BitSet submitted = new BitSet();
                bestAnswers.instanceNumbers().forEach(submitted::set);
                return bestAnswers
                    .standing()
                    .map(standing -> new ContestResult(standing, submitted, bestAnswers.dropped()))
                    .orElse(null);
              } catch (IOException e) {
                throw new UncheckedIOException(e);
              }
            }));
  }

  /** The manifest's entry for the set of an instance. */
  Manifest.SetEntry setOf(InstanceRow instance) {
    for (Manifest.SetEntry set : folder.manifest().sets()) {
      if (instance.key().isIn(set.source())) {
        return set;
      }
    }
    throw new IllegalArgumentException("the instance is not of this folder: " + instance.key());
  }

  public Metrics metrics() {
    return metrics;
  }

  /** The improvements that a run reported. */
  synchronized List<Traces.Step> trace(RunRow run) {
    if (traces == null) {
      traces = new Traces(folder);
    }
    return traces.of(run);
  }

  /** The answer of a run that has one. */
  String answer(RunRow run) {
    try (Answers answers = folder.answers(Stream.of(run))) {
      return answers.of(run.id());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Reads the instances of a set from the folder's copy of its files. */
  public InstanceSet<?> load(SetSource set) {
    return sets.computeIfAbsent(set, source -> folder.load(source, registry));
  }
}
