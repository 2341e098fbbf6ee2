package dev.gauntlet.cli;

import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.HasPicture;
import dev.gauntlet.api.InputException;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.output.OutputFile;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.report.drawing.PictureSheet;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.Numbers;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Paints what each solver of a results folder did on one instance, for {@code show --png}. */
final class PngExport {
  private final LoadedFolder loaded;
  private final Manifest.SetEntry entry;
  private final Registry registry;
  private final Consumer<String> notes;

  PngExport(
      LoadedFolder loaded, Manifest.SetEntry entry, Registry registry, Consumer<String> notes) {
    this.loaded = loaded;
    this.entry = entry;
    this.registry = registry;
    this.notes = notes;
  }

  void write(Instance instance, List<String> labels, Path file) throws IOException {
    if (!(instance.set().domain() instanceof HasPicture<?>)) {
      throw new InputException(
              "the domain " + instance.set().domain().name() + " paints no pictures")
          .at("--png");
    }
    List<RunRow> runs =
        labels.stream()
            .flatMap(
                label ->
                    Stream.ofNullable(
                        loaded.bestTrials(entry.source(), List.of(label)).get(instance.number())))
            .map(Trial::best)
            .toList();
    if (runs.isEmpty()) {
      throw new InputException(instance + " has not been run");
    }
    OutputFile.replace(
        file, loaded.folder().inputs(), stream -> panels(instance.set(), runs).write(stream));
  }

  private PictureSheet panels(InstanceSet<?> set, List<RunRow> runs) throws IOException {
    PictureSheet panels = new PictureSheet();
    try (Answers answers = loaded.folder().answers(runs.stream())) {
      for (RunRow run : runs) {
        Optional<String> answer =
            Optional.of(run)
                .filter(row -> row.result().hasAnswer())
                .map(row -> answers.of(row.id()));
        String outcome =
            answer.isPresent()
                ? entry.scoreUnit() + " " + Numbers.readable(run.result().score())
                : run.result().status().toString();
        panels.add(
            run.key().solver(),
            outcome + ", nodes " + Numbers.readable(run.cost().nodes()),
            paint(set, run, answer));
      }
    }
    return panels;
  }

  private <I> BufferedImage paint(InstanceSet<I> set, RunRow run, Optional<String> answer)
      throws IOException {
    Optional<String> solver = entry.definition(run.key().solver()).solverName();
    BitSet visited = new BitSet();
    if (registry.solvers(set.domain()).stream()
        .anyMatch(each -> solver.equals(Optional.of(each.name())))) {
      VisitRecorder.record(loaded.folder(), run, registry)
          .ifPresentOrElse(
              visited::or,
              () ->
                  notes.accept(
                      "'"
                          + run.key().solver()
                          + "' failed or did not stop when it ran again, so the states that it visited are not shown"));
    }
    return Capabilities.of(set.domain())
        .paint(set.instance(run.key().instance().number()), answer, visited)
        .orElseThrow();
  }
}
