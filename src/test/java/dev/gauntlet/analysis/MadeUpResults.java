package dev.gauntlet.analysis;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.analysis.compare.Comparison;
import dev.gauntlet.analysis.compare.PairedResult;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.divisor.Plans;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.text.Numbers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Results that exist only in memory, so that thousands of them can be ranked in a test. */
final class MadeUpResults {
  static final double TIME_LIMIT_MS = 1000;
  static final double NODE_LIMIT = 1_000_000;
  private static final Registry REGISTRY = new Registry();

  /** How one run ends. */
  record Ending(Status status, double violations, double score, double nodes, double ms) {
    static Ending scoring(double score) {
      return new Ending(Status.OK, 0, score, 100, 10);
    }

    static Ending failing(Status status) {
      return new Ending(status, Double.NaN, Double.NaN, 1, 0.01);
    }

    Ending after(double otherMs) {
      return new Ending(status, violations, score, nodes, otherMs);
    }

    Ending counting(double otherNodes) {
      return new Ending(status, violations, score, otherNodes, ms);
    }

    Ending times(double factor) {
      return new Ending(status, violations, factor * score, nodes, ms);
    }
  }

  /** Makes up a run. Solvers, instances and seeds are counted from 0. Null is a run not done. */
  interface Story {
    Ending of(int solver, int instance, int seed);
  }

  /** The endings by solver, instance and seed. */
  final Ending[][][] endings;

  final double[] bestKnown;
  Sense sense = Sense.MAX;
  boolean hasNodeLimit;
  boolean areJava;
  Optional<Double> target = Optional.empty();
  int firstSolverWithTarget;
  Optional<Measure> measure = Optional.empty();

  MadeUpResults(int solvers, int instances, int seeds, Story story) {
    endings = new Ending[solvers][instances][seeds];
    bestKnown = new double[instances];
    Arrays.fill(bestKnown, Double.NaN);
    rewrite(story);
  }

  void rewrite(Story story) {
    for (int solver = 0; solver < endings.length; solver++) {
      for (int instance = 0; instance < bestKnown.length; instance++) {
        for (int seed = 0; seed < endings[0][0].length; seed++) {
          endings[solver][instance][seed] = story.of(solver, instance, seed);
        }
      }
    }
  }

  static String label(int solver) {
    return "s" + solver;
  }

  /** Ranks the solvers with these labels, or all of them. */
  Analysis analyse(String... shown) {
    Map<InstanceKey, InstanceRow> instances = new LinkedHashMap<>();
    Map<String, Map<String, String>> definitions = new LinkedHashMap<>();
    List<RunRow> runs = new ArrayList<>();
    for (int instance = 0; instance < bestKnown.length; instance++) {
      InstanceKey key = new InstanceKey("made-up", "set", instance + 1);
      instances.put(
          key,
          new InstanceRow(
              key, "i" + instance, "f" + instance, sense, bestKnown[instance], Map.of()));
      for (int solver = 0; solver < endings.length; solver++) {
        definitions.put(label(solver), definition(solver));
        for (int seed = 0; seed < endings[0][0].length; seed++) {
          if (endings[solver][instance][seed] != null) {
            runs.add(
                row(
                    String.format(Locale.ROOT, "x%016x", runs.size()),
                    new RunKey(key, label(solver), seed + 1, 1),
                    endings[solver][instance][seed]));
          }
        }
      }
    }
    SetSource source = new SetSource("made-up", "set", Map.of(), Map.of(), List.of(), List.of());
    Manifest manifest =
        new Manifest(
            1,
            List.of(
                new Manifest.SetEntry(
                    source,
                    "score",
                    List.of(),
                    List.of(),
                    "",
                    false,
                    Map.of(),
                    definitions,
                    Set.of())),
            List.of(),
            List.of(),
            "");
    return Analysis.ofFolders(
        List.of(new ResultsFolder(Path.of("made-up"), manifest, instances, runs, List.of())),
        REGISTRY,
        List.of(shown),
        measure);
  }

  private Map<String, String> definition(int solver) {
    Map<String, String> definition = new HashMap<>(areJava ? Map.of("solver", "java") : Map.of());
    if (target.isPresent() && solver >= firstSolverWithTarget) {
      definition.put("target", Numbers.exact(target.get()));
    }
    return definition;
  }

  private RunRow row(String id, RunKey key, Ending ending) {
    Result result =
        new Result(
            ending.status,
            Optional.of(ending.status == Status.TIMEOUT ? StopCause.TIME : StopCause.DONE),
            ending.violations,
            ending.score,
            Double.NaN,
            false,
            "");
    return new RunRow(
        id,
        key,
        "",
        TIME_LIMIT_MS,
        hasNodeLimit ? NODE_LIMIT : Double.NaN,
        "desk",
        Double.NaN,
        result,
        Plans.cost(ending.nodes, ending.ms, ending.ms, Double.NaN, 1));
  }

  /** The rank of each solver that has one, by label. */
  Map<String, Integer> ranks(String... shown) {
    return analyse(shown).rankings().get(0).summaries().stream()
        .filter(row -> row.rank().isPresent())
        .collect(toMap(Summary::label, row -> row.rank().getAsInt()));
  }

  /** The result of the solver s1 against the baseline s0. */
  PairedResult secondAgainstFirst() {
    return Comparison.of(analyse(label(0), label(1)), Optional.empty()).get(0).results().get(0);
  }
}
