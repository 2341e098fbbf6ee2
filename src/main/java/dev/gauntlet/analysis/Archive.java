package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.Domain;
import dev.gauntlet.experiment.InstanceSet;
import dev.gauntlet.experiment.Registry;
import dev.gauntlet.experiment.SetSource;
import dev.gauntlet.results.Answers;
import dev.gauntlet.results.Improvement;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.ResultsFolder;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A results folder under analysis. Each of its files is read at most once. */
public final class Archive {
  private final ResultsFolder folder;
  private final Registry registry;
  private final Map<String, Map<String, Double>> metrics = new HashMap<>();
  private final Map<SetSource, InstanceSet<?>> sets = new HashMap<>();
  private final Map<Entry, List<Trial>> trials = new HashMap<>();

  private @Nullable Map<String, List<Improvement>> traces;

  private record Entry(String domain, String set, String solver) {}

  private record Attempted(InstanceKey instance, String solver, int seed) {}

  /** Reads a folder. */
  public Archive(Path path, Registry registry) {
    this.folder = ResultsFolder.read(path);
    this.registry = registry;
    Map<Attempted, List<RunRow>> attempts = new LinkedHashMap<>();
    for (RunRow row : folder.runs()) {
      RunKey key = row.key();
      attempts
          .computeIfAbsent(
              new Attempted(key.instance(), key.solver(), key.seed()), each -> new ArrayList<>(1))
          .add(row);
    }
    attempts.forEach(
        (key, rows) ->
            trials
                .computeIfAbsent(
                    new Entry(key.instance().domain(), key.instance().set(), key.solver()),
                    each -> new ArrayList<>())
                .add(Trial.of(folder.instanceOf(rows.get(0)), rows)));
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

  /** A metric of a run, or NaN. */
  public double metric(String name, RunRow run) {
    return metrics.computeIfAbsent(name, folder::metric).getOrDefault(run.id(), Double.NaN);
  }

  /** The improvements that a run reported. */
  List<Improvement> trace(RunRow run) {
    if (traces == null) {
      traces = folder.traces();
    }
    return traces.getOrDefault(run.id(), List.of());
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
