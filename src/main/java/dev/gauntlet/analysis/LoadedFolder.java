package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.Display;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Run;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.InstanceKey;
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
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A results folder under analysis. What is not in its rows is read when first needed. */
public final class LoadedFolder {
  private static final Comparator<RunRow> BY_TRIAL =
      Comparator.<RunRow>comparingInt(row -> row.key().instance().place())
          .thenComparingInt(row -> row.key().seed());

  private final ResultsFolder folder;
  private final Registry registry;
  private final Metrics metrics;
  private final Map<SetSource, InstanceSet<?>> sets = new HashMap<>();
  private final Map<Entry, List<Trial>> trials = new HashMap<>();

  private @Nullable Traces traces;

  private record Entry(String domain, String set, String solver) {}

  /** Reads a folder. */
  public LoadedFolder(Path path, Registry registry) {
    this(path, registry, new InstanceIds());
  }

  /** Reads one of several folders that are to be paired. */
  LoadedFolder(Path path, Registry registry, InstanceIds contents) {
    this.folder = ResultsFolder.read(path);
    this.registry = registry;
    metrics = new Metrics(folder, reportedMetrics());
    Map<Entry, List<RunRow>> rows = new LinkedHashMap<>();
    for (RunRow row : folder.runs()) {
      InstanceKey instance = row.key().instance();
      rows.computeIfAbsent(
              new Entry(instance.domain(), instance.set(), row.key().solver()),
              each -> new ArrayList<>())
          .add(row);
    }
    folder.instances().values().forEach(contents::numberOf);
    rows.forEach((entry, own) -> trials.put(entry, trialsOf(own, contents)));
  }

  /** Only rounds need sorting. Else rows keep the order in which they lie in memory, for speed. */
  private List<Trial> trialsOf(List<RunRow> rows, InstanceIds contents) {
    if (rows.stream().anyMatch(row -> row.key().round() > 1)) {
      rows.sort(BY_TRIAL);
    }
    List<Trial> found = new ArrayList<>(rows.size());
    for (int first = 0, end = 0; first < rows.size(); first = end) {
      while (end < rows.size() && BY_TRIAL.compare(rows.get(first), rows.get(end)) == 0) {
        end++;
      }
      InstanceRow instance = folder.instanceOf(rows.get(first));
      found.add(Trial.of(instance, contents.numberOf(instance), rows.subList(first, end)));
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

  /** What a domain wants shown; nothing if it is not at hand. */
  List<Display> displays(String domain) {
    return domain(domain).map(each -> Capabilities.of(each).displays()).orElse(List.of());
  }

  public ResultsFolder folder() {
    return folder;
  }

  /** The planned instances of a set. */
  public List<InstanceRow> instances(SetSource set) {
    return folder.instances().values().stream().filter(row -> row.key().isIn(set)).toList();
  }

  /** The trials of one solver on one set. */
  public List<Trial> trials(SetSource set, String solver) {
    return trials.getOrDefault(new Entry(set.domain(), set.name(), solver), List.of());
  }

  /** The best trial of any of some solvers on each instance of a set, by place. */
  public Map<Integer, Trial> bestTrials(SetSource set, Collection<String> solvers) {
    return solvers.stream()
        .flatMap(solver -> trials(set, solver).stream())
        .collect(
            toMap(
                trial -> trial.instance().key().place(),
                trial -> trial,
                (held, other) ->
                    other.result().beats(held.result(), held.instance().sense()) ? other : held));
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

  /** A domain, unless it came from a plug-in that is not at hand. */
  public Optional<Domain<?, ?>> domain(String name) {
    return registry.domains().stream().filter(each -> each.name().equals(name)).findFirst();
  }

  /** The answer of a run that has one. */
  String answer(RunRow run) {
    try (Answers answers = folder.answers(Stream.of(run))) {
      return answers.of(run.id());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The instances themselves, from the folder's copy of their files. */
  public InstanceSet<?> load(SetSource set) {
    return sets.computeIfAbsent(set, source -> folder.load(source, registry));
  }
}
