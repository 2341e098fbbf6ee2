package dev.gauntlet.results.folder;

import dev.gauntlet.api.Display;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.experiment.UsedFiles;
import dev.gauntlet.output.Backups;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.FinishedRun;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.lines.LineFile;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/**
 * Writes new verdicts on the stored answers into a results folder. The rows and the manifest are
 * backed up first. If the process is killed on the way, the same rescoring completes the work.
 */
public final class Rescoring {
  private final ResultsFolder folder;
  private final Map<String, Judged> judged = new HashMap<>();
  private final Map<InstanceKey, InstanceRow> instances;
  private final List<Manifest.SetEntry> sets;
  private final List<InstanceSet<?>> judges = new ArrayList<>();

  /** The metrics by which a judge warns of an answer. They last only as long as its verdict. */
  private final Set<String> cautions = new HashSet<>();

  /**
   * A new verdict on a stored run.
   *
   * @param row the run as it is stored
   * @param result its new result
   * @param metrics the judge's metrics
   * @param pictures what the scorer has drawn
   */
  public record Judged(
      RunRow row, Result result, Map<String, Double> metrics, List<Attachment> pictures) {
    /** Whether the status or the score differs from the stored one. */
    public boolean isChanged() {
      Result stored = row.result();
      return result.status() != stored.status()
          || Double.compare(result.score(), stored.score()) != 0
          || Double.compare(result.violations(), stored.violations()) != 0;
    }
  }

  /** The caller must hold the folder's lock until it has called {@link #write}. */
  public Rescoring(ResultsFolder folder) {
    this.folder = folder;
    instances = new LinkedHashMap<>(folder.instances());
    sets = new ArrayList<>(folder.manifest().sets());
  }

  /** Takes a set with the options of its new judge. They must leave its instances as they are. */
  public void useJudgeOf(InstanceSet<?> set) {
    instances.replaceAll((key, row) -> key.isIn(set.source()) ? described(row, set) : row);
    Manifest.SetEntry stored = folder.manifest().entry(set.source()).orElseThrow();
    // The answers came about under the old tester. Its hashes stay, so a resume refuses a new one.
    Map<String, String> rules = new TreeMap<>(set.source().rules());
    if (set.hasTester()) {
      set.domain().parameters().stream()
          .filter(Parameter::isCommand)
          .forEach(
              command ->
                  rules.compute(command.name(), (name, now) -> stored.source().rules().get(name)));
    }
    SetSource source = set.source();
    sets.set(
        sets.indexOf(stored),
        new Manifest.SetEntry(
            new SetSource(
                source.domain(),
                source.name(),
                source.with(),
                rules,
                source.files(),
                stored.source().companions()),
            stored.scoreUnit(),
            stored.notes(),
            stored.warnings(),
            stored.rankBy(),
            stored.contest(),
            set.hasTester() ? stored.judgeFiles() : UsedFiles.contentHashes(UsedFiles.ofJudge(set)),
            stored.solvers(),
            stored.timeSpent()));
    judges.add(set);
    Capabilities.of(set.domain()).displays().stream()
        .filter(Display.Caution.class::isInstance)
        .forEach(caution -> cautions.add(((Display.Caution) caution).metric()));
  }

  private InstanceRow described(InstanceRow stored, InstanceSet<?> set) {
    int number = stored.key().number();
    if (number > set.size() || !set.fingerprint(number).equals(stored.fingerprint())) {
      throw new InputException(
              "these options change the instance %s, so its answers no longer fit; run the solvers again"
                  .formatted(Names.shortened(stored.name())))
          .at(folder.path().toString());
    }
    return InstanceRow.of(new Instance(set, number, stored.bestKnown()));
  }

  public void add(List<Judged> verdicts) {
    verdicts.forEach(each -> judged.put(each.row.id(), each));
  }

  /** The number of runs whose status or score changes. */
  public long changes() {
    return judged.values().stream().filter(Judged::isChanged).count();
  }

  public void write() throws IOException {
    Path path = folder.path();
    FolderRepair.keep(folder, folder.runs());
    writeMetrics();
    Attachments.replacePictures(
        path,
        judged.values().stream()
            .collect(Collectors.toMap(each -> each.row.id(), Judged::pictures)));
    Set<String> unchanged =
        folder.runs().stream().map(RunRow::id).collect(Collectors.toCollection(HashSet::new));
    judged.values().stream()
        .filter(Judged::isChanged)
        .forEach(each -> unchanged.remove(each.row.id()));
    DetailFile.TRACES.keepOnly(unchanged, path);
    DetailFile.EXACT.keepOnly(unchanged, path);
    List<RunRow> rows =
        folder.runs().stream()
            .map(
                row ->
                    Optional.ofNullable(judged.get(row.id()))
                        .map(each -> row.withResult(each.result))
                        .orElse(row))
            .toList();
    if (!rows.equals(folder.runs())) {
      FolderRepair.rewriteRuns(path, rows);
    }
    ExactNumbers.addMissing(DetailFile.EXACT.in(path), rows.stream());
    writeDescription();
    TypedCommands.record(path, judges);
  }

  /** The solver's metrics stay, and the judge's are replaced. */
  private void writeMetrics() throws IOException {
    Map<String, Map<String, Double>> stored = new HashMap<>();
    new Metrics(folder, Set.of())
        .forEach(
            name -> true,
            (run, name, value) ->
                stored.computeIfAbsent(run, any -> new LinkedHashMap<>()).put(name, value));
    Set<String> unchanged = new HashSet<>(stored.keySet());
    List<FinishedRun> changed = new ArrayList<>();
    for (Judged each : judged.values()) {
      Map<String, Double> before = stored.getOrDefault(each.row.id(), Map.of());
      Map<String, Double> now = new LinkedHashMap<>(before);
      now.keySet().removeAll(cautions);
      now.putAll(each.metrics);
      if (!now.equals(before)) {
        unchanged.remove(each.row.id());
        changed.add(new FinishedRun(each.row, Optional.empty(), now, List.of()));
      }
    }
    DetailFile.METRICS.keepOnly(unchanged, folder.path());
    try (LineFile file =
        new LineFile(DetailFile.METRICS.in(folder.path()), DetailFile.METRICS.header())) {
      file.append(changed.stream().flatMap(DetailFile.METRICS::lines));
    }
  }

  private void writeDescription() throws IOException {
    Manifest manifest = folder.manifest();
    String instancesHash = manifest.instancesSha256();
    if (!instances.equals(folder.instances())) {
      Path file = folder.path().resolve(InstancesFile.NAME);
      Backups.create(file);
      InstancesFile.write(file, List.copyOf(instances.values()));
      instancesHash = Hashes.sha256(file);
    }
    Manifest now =
        new Manifest(Manifest.FORMAT, sets, manifest.matches(), manifest.launches(), instancesHash);
    if (!now.equals(manifest)) {
      Backups.create(folder.path().resolve(Manifest.NAME));
      now.write(folder.path().resolve(Manifest.NAME));
    }
  }
}
