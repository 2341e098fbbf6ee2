package dev.gauntlet.results.folder;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Definitions;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.Target;
import dev.gauntlet.experiment.UsedFiles;
import dev.gauntlet.output.Backups;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Adds an experiment, or another folder, to what a folder already describes. A solver or instance
 * that has been run must keep its definition. One that was only planned is forgotten.
 */
final class ResumeOrMerge {
  private static final int MAX_CHANGES_LISTED = 5;

  private final ResultsFolder earlier;
  private final Map<SetName, Manifest.SetEntry> sets = new LinkedHashMap<>();
  private final Map<InstanceKey, InstanceRow> instances = new LinkedHashMap<>();
  private final Map<String, Manifest.MatchEntry> matches = new LinkedHashMap<>();
  private final Set<InstanceSet<?>> checked = new HashSet<>();
  private final List<Manifest.Launch> launches;

  private record SetName(String domain, String name) {
    static SetName of(SetSource source) {
      return new SetName(source.domain(), source.name());
    }

    static SetName of(InstanceKey key) {
      return new SetName(key.domain(), key.set());
    }
  }

  ResumeOrMerge(ResultsFolder earlier) {
    this.earlier = earlier;
    launches = new ArrayList<>(earlier.manifest().launches());
    keepWhatWasRun();
  }

  /**
   * Starts or resumes the folder. A resume is refused if a solver, a scorer or an instance that was
   * run has changed.
   */
  void startOrResume(Experiment experiment, Manifest.Launch launch) {
    try {
      experiment.batches().forEach(this::add);
      experiment.matches().forEach(this::add);
    } catch (InputException e) {
      throw new InputException(
              e.getMessage()
                  + ". Give it another name, or choose another --out. For a changed solver of a batch, 'run --replace LABEL' runs it again here.")
          .at(earlier.path().toString());
    }
    launches.add(launch);
  }

  void add(ResultsFolder other) {
    try {
      other.manifest().sets().forEach(set -> add(set, other));
      other.manifest().matches().forEach(match -> add(match, Definitions::portable));
    } catch (InputException e) {
      throw e.at(other.path() + " does not agree with what comes before it");
    }
    other.manifest().launches().stream()
        .filter(launch -> !launches.contains(launch))
        .forEach(launches::add);
  }

  /** Writes the description to the folder, and returns its manifest. */
  Manifest write() throws IOException {
    Path instancesFile = earlier.path().resolve(InstancesFile.NAME);
    String written = earlier.manifest().instancesSha256();
    if (!written.isEmpty() && !written.equals(Hashes.sha256(instancesFile))) {
      Backups.create(instancesFile);
    }
    InstancesFile.write(instancesFile, instances());
    Manifest manifest =
        new Manifest(
            Manifest.FORMAT,
            List.copyOf(sets.values()),
            List.copyOf(matches.values()),
            launches,
            Hashes.sha256(instancesFile));
    manifest.write(earlier.path().resolve(Manifest.NAME));
    return manifest;
  }

  private List<InstanceRow> instances() {
    List<SetName> order = List.copyOf(sets.keySet());
    return instances.values().stream()
        .sorted(
            Comparator.<InstanceRow>comparingInt(row -> order.indexOf(SetName.of(row.key())))
                .thenComparingInt(row -> row.key().number()))
        .toList();
  }

  private void keepWhatWasRun() {
    for (Manifest.MatchEntry entry : earlier.manifest().matches()) {
      entry
          .players()
          .keySet()
          .removeIf(
              player ->
                  earlier.games().stream()
                      .noneMatch(
                          game ->
                              game.hasResult()
                                  && game.match().equals(entry.name())
                                  && game.involves(player)));
      if (!entry.players().isEmpty()) {
        matches.put(entry.name(), entry);
      }
    }
    Map<SetName, Set<String>> labels = new HashMap<>();
    for (RunRow run : earlier.runs()) {
      instances.put(run.key().instance(), earlier.instanceOf(run));
      labels
          .computeIfAbsent(SetName.of(run.key().instance()), set -> new HashSet<>())
          .add(run.key().solver());
    }
    for (Manifest.SetEntry entry : earlier.manifest().sets()) {
      Set<String> run = labels.get(SetName.of(entry.source()));
      if (run != null) {
        entry.solvers().keySet().retainAll(run);
        entry.timeSpent().retainAll(run);
        sets.put(SetName.of(entry.source()), entry);
      }
    }
  }

  private void add(Batch batch) {
    if (batch.target().filter(Target::needsBestKnown).isPresent()) {
      requireSameTargets(batch);
    }
    for (InstanceSet<?> set : batch.sets()) {
      Manifest.SetEntry before = sets.get(SetName.of(set.source()));
      if (checked.add(set) && before != null) {
        requireSameInstances(before.source(), set);
      }
      Manifest.SetEntry entry =
          new Manifest.SetEntry(
              set.source(),
              set.domain().scoreUnit(),
              set.notes(),
              set.warnings(),
              batch
                  .settings()
                  .find(Setting.RANK_BY)
                  .map(SettingValue::text)
                  .orElse(before == null ? "" : before.rankBy()),
              set.contest().isPresent(),
              judgeFiles(before, UsedFiles.contentHashes(UsedFiles.ofJudge(set))),
              before == null ? new LinkedHashMap<>() : before.solvers(),
              before == null ? new TreeSet<>() : before.timeSpent());
      batch
          .contenders()
          .forEach(contender -> enter(contender.label(), contender.definition().entries(), entry));
      sets.put(SetName.of(set.source()), entry);
    }
    batch.instances().forEach(instance -> add(InstanceRow.of(instance)));
  }

  private void add(Manifest.SetEntry set, ResultsFolder other) {
    SetName name = SetName.of(set.source());
    List<InstanceRow> rows =
        other.instances().values().stream().filter(row -> row.key().isIn(set.source())).toList();
    Manifest.SetEntry before = sets.putIfAbsent(name, set);
    if (before != null) {
      requireSame("the set '" + name.name() + "'", before.source().rules(), set.source().rules());
      set.solvers()
          .forEach((label, definition) -> enter(label, Definitions.portable(definition), before));
      before.timeSpent().addAll(set.timeSpent());
      boolean hasNewerFiles =
          !hashes(before.source()).equals(hashes(set.source())) && supersedes(rows, set.source());
      Manifest.SetEntry files = hasNewerFiles ? set : before;
      sets.put(
          name,
          new Manifest.SetEntry(
              files.source(),
              files.scoreUnit(),
              files.notes(),
              files.warnings(),
              set.rankBy().isEmpty() ? before.rankBy() : set.rankBy(),
              files.contest(),
              judgeFiles(before, Definitions.portable(set.judgeFiles())),
              before.solvers(),
              before.timeSpent()));
    }
    for (InstanceRow row : rows) {
      if (!instances.getOrDefault(row.key(), row).fingerprint().equals(row.fingerprint())) {
        throw new InputException(
            "instance %d of the set '%s' is different".formatted(row.key().number(), name.name()));
      }
      add(row);
    }
  }

  private static Map<String, String> judgeFiles(
      Manifest.@Nullable SetEntry before, Map<String, String> now) {
    return before == null
        ? now
        : joined(
            "the scorer or tester of '" + before.source().name() + "'", before.judgeFiles(), now);
  }

  /**
   * A folder keeps one version of a set's files, which must have all the instances that it lists.
   */
  private boolean supersedes(List<InstanceRow> rows, SetSource source) {
    Set<InstanceKey> ours =
        instances.keySet().stream().filter(key -> key.isIn(source)).collect(toSet());
    Set<InstanceKey> theirs = rows.stream().map(InstanceRow::key).collect(toSet());
    if (!ours.containsAll(theirs) && !theirs.containsAll(ours)) {
      throw new InputException("the set '" + source.name() + "' was read from different files");
    }
    return !ours.containsAll(theirs);
  }

  private static List<String> hashes(SetSource source) {
    return source.allFiles().stream().map(SetSource.InputFile::sha256).toList();
  }

  /** A best-known score stays until another is given. */
  private void add(InstanceRow row) {
    instances.merge(
        row.key(),
        row,
        (before, now) ->
            Double.isNaN(now.bestKnown()) ? now.withBestKnown(before.bestKnown()) : now);
  }

  private void add(Match match) {
    Match.Pairing first = match.pairings().get(0);
    Map<String, Map<String, String>> players = new LinkedHashMap<>();
    match.players().forEach(player -> players.put(player.label(), player.definition().entries()));
    add(
        new Manifest.MatchEntry(
            match.name(),
            match.rules().name(),
            match.rules().options().given(),
            match.rules().definition(),
            players,
            match.sprt().stream()
                .map(
                    test ->
                        new Manifest.TestEntry(
                            first.one().label(),
                            first.other().label(),
                            test.elo0(),
                            test.elo1(),
                            test.normalized()))
                .toList()),
        UnaryOperator.identity());
  }

  private void add(Manifest.MatchEntry match, UnaryOperator<Map<String, String>> compared) {
    Manifest.MatchEntry before = matches.getOrDefault(match.name(), match);
    requireSame("the match", before.with(), match.with());
    requireSame("the match", before.conditions(), match.conditions());
    Map<String, Map<String, String>> players = new LinkedHashMap<>(before.players());
    match
        .players()
        .forEach(
            (label, definition) ->
                players.merge(
                    label,
                    definition,
                    (stored, now) ->
                        joined("the player '" + label + "'", stored, compared.apply(now))));
    matches.put(
        match.name(),
        new Manifest.MatchEntry(
            match.name(),
            match.domain(),
            match.with(),
            match.conditions(),
            players,
            match.tests()));
  }

  private void requireSameInstances(SetSource before, InstanceSet<?> set) {
    requireSame("the set '" + before.name() + "'", before.rules(), set.source().rules());
    for (InstanceRow row : instances.values()) {
      int number = row.key().number();
      if (row.key().isIn(before)
          && (number > set.size() || !set.fingerprint(number).equals(row.fingerprint()))) {
        throw new InputException(
            "instance %d of the set '%s' has been run, but is now %s in %s"
                .formatted(
                    number,
                    before.name(),
                    number > set.size() ? "missing" : "different",
                    set.source().files().get(0).path()));
      }
    }
  }

  /** A best-known score that served as a target must not change. */
  private void requireSameTargets(Batch batch) {
    for (Instance instance : batch.instances()) {
      InstanceRow before = instances.get(InstanceKey.of(instance));
      if (before != null
          && Double.compare(before.bestKnown(), instance.bestKnown()) != 0
          && hasRun(batch, SetName.of(before.key()))) {
        throw new InputException(
            "the target of instance %d of the set '%s' has changed: it was %s"
                .formatted(
                    before.key().number(),
                    before.key().set(),
                    Double.isNaN(before.bestKnown())
                        ? "not set"
                        : Numbers.exact(before.bestKnown())));
      }
    }
  }

  private boolean hasRun(Batch batch, SetName set) {
    Manifest.SetEntry entry = sets.get(set);
    return entry != null
        && batch.contenders().stream().map(Contender::label).anyMatch(entry.solvers()::containsKey);
  }

  private static void enter(String label, Map<String, String> definition, Manifest.SetEntry entry) {
    String what = "the solver '%s' on '%s'".formatted(label, entry.source().name());
    entry.solvers().merge(label, definition, (stored, now) -> joined(what, stored, now));
  }

  /** Returns a stored definition with the content hashes that only the present one has. */
  private static Map<String, String> joined(
      String what, Map<String, String> stored, Map<String, String> now) {
    requireSame(what, stored, now);
    Map<String, String> both = new LinkedHashMap<>(stored);
    both.putAll(now);
    return both;
  }

  private static void requireSame(
      String what, Map<String, String> before, Map<String, String> now) {
    List<String> changes = Definitions.differences(before, now);
    if (!changes.isEmpty()) {
      throw new InputException(
          what
              + " has changed: "
              + changes.stream().limit(MAX_CHANGES_LISTED).collect(joining("; "))
              + (changes.size() > MAX_CHANGES_LISTED
                  ? "; and " + (changes.size() - MAX_CHANGES_LISTED) + " more"
                  : ""));
    }
  }
}
