package dev.gauntlet.cli;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.Budget;
import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.WatchedRun;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.report.chart.Panels;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.worker.protocol.Task;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.TimeUnit;
import java.util.function.IntConsumer;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;

/**
 * Paints what each solver of a results folder did on one instance. Solvers are run again, to see
 * what they visit.
 */
final class PngExport {
  private static final long LONGEST_NANOS = TimeUnit.SECONDS.toNanos(10);
  private static final String OPTION = "option ";

  private final LoadedFolder archive;
  private final Manifest.SetEntry entry;
  private final Registry registry;

  PngExport(LoadedFolder archive, Manifest.SetEntry entry, Registry registry) {
    this.archive = archive;
    this.entry = entry;
    this.registry = registry;
  }

  void write(Instance instance, List<String> labels, Path file) throws IOException {
    List<RunRow> runs =
        labels.stream()
            .flatMap(
                label ->
                    Stream.ofNullable(
                        archive.bestTrials(entry.source(), List.of(label)).get(instance.place())))
            .map(Trial::best)
            .toList();
    if (runs.isEmpty()) {
      throw new InputException(instance + " has not been run");
    }
    Panels panels = new Panels();
    try (Answers answers = archive.folder().answers(runs.stream())) {
      for (RunRow run : runs) {
        Optional<String> answer =
            Optional.of(run).filter(row -> row.result().solved()).map(row -> answers.of(row.id()));
        String outcome =
            answer.isPresent()
                ? entry.scoreUnit() + " " + Numbers.readable(run.result().score())
                : run.result().status().toString();
        panels.add(
            run.key().solver(),
            outcome + ", nodes " + Numbers.readable(run.cost().nodes()),
            paint(instance.set(), run, answer));
      }
    }
    panels.write(file);
  }

  private <I> BufferedImage paint(InstanceSet<I> set, RunRow run, Optional<String> answer) {
    I instance = set.instance(run.key().instance().place());
    Domain<I, ?> domain = set.domain();
    if (Capabilities.of(domain).paint(instance, Optional.empty(), new BitSet()).isEmpty()) {
      throw new InputException("the domain " + domain.name() + " paints no pictures").at("--png");
    }
    Map<String, String> definition = requireNonNull(entry.solvers().get(run.key().solver()));
    Options options =
        new Options(
            definition.keySet().stream()
                .filter(key -> key.startsWith(OPTION))
                .collect(toMap(key -> key.substring(OPTION.length()), definition::get)));
    BitSet visited = new BitSet();
    Budget budget =
        new Budget(
            LONGEST_NANOS,
            run.result().solved() || Double.isNaN(run.cost().nodes())
                ? Budget.UNLIMITED
                : (long) run.cost().nodes());
    registry.solvers(domain).stream()
        .filter(solver -> solver.name().equals(definition.get(Setting.SOLVER.toString())))
        .forEach(
            solver -> {
              domain.standIn(instance).ifPresent(standIn -> solver.prepare(standIn, options));
              solver.solve(
                  Capabilities.of(domain).forSolver(instance),
                  new Watching(
                      options,
                      budget,
                      Task.random(run.key().seed(), run.key().round()),
                      OptionalDouble.empty(),
                      visited::set));
            });
    return Capabilities.of(domain).paint(instance, answer, visited).orElseThrow();
  }

  private record Watching(
      Options options,
      Budget budget,
      RandomGenerator random,
      OptionalDouble bestSoFar,
      IntConsumer visitor)
      implements WatchedRun {
    @Override
    public void improved(double score) {}

    @Override
    public void metric(String name, double value) {}
  }
}
