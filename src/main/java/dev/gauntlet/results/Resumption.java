package dev.gauntlet.results;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Contender;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Instance;
import dev.gauntlet.experiment.InstanceSet;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.experiment.SetSource;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Adds an experiment to what a folder already describes. Whatever has been run must keep its
 * definition; whatever was only planned is forgotten.
 */
final class Resumption {
  private final ResultsFolder earlier;
  private final Map<SetName, Manifest.SetEntry> sets = new LinkedHashMap<>();
  private final Map<InstanceKey, InstanceRow> instances = new LinkedHashMap<>();
  private final Map<String, Manifest.MatchEntry> matches = new LinkedHashMap<>();
  private final Set<InstanceSet<?>> checked = new HashSet<>();

  private record SetName(String domain, String name) {
    static SetName of(SetSource source) {
      return new SetName(source.domain(), source.name());
    }

    static SetName of(InstanceKey key) {
      return new SetName(key.domain(), key.set());
    }
  }

  Resumption(ResultsFolder earlier, Experiment experiment) {
    this.earlier = earlier;
    keepWhatWasRun();
    experiment.batches().forEach(this::add);
    experiment.matches().forEach(this::add);
  }

  List<Manifest.MatchEntry> matches() {
    return List.copyOf(matches.values());
  }

  List<Manifest.SetEntry> sets() {
    return List.copyOf(sets.values());
  }

  List<InstanceRow> instances() {
    List<SetName> order = List.copyOf(sets.keySet());
    return instances.values().stream()
        .sorted(
            Comparator.<InstanceRow>comparingInt(row -> order.indexOf(SetName.of(row.key())))
                .thenComparingInt(row -> row.key().place()))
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
                          game -> game.match().equals(entry.name()) && game.involves(player)));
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
              set.contest().isPresent(),
              before == null ? new LinkedHashMap<>() : before.solvers(),
              before == null ? new TreeSet<>() : before.timeSpent());
      batch.contenders().forEach(contender -> enter(contender, entry));
      sets.put(SetName.of(set.source()), entry);
    }
    for (Instance instance : batch.instances()) {
      InstanceRow before = instances.get(InstanceKey.of(instance));
      boolean keepsReference = before != null && Double.isNaN(instance.bestKnown());
      InstanceRow row =
          InstanceRow.of(
              instance, keepsReference ? requireNonNull(before).bestKnown() : instance.bestKnown());
      instances.put(row.key(), row);
    }
  }

  private void add(Match match) {
    Match.Pairing first = match.pairings().get(0);
    Manifest.MatchEntry entry =
        new Manifest.MatchEntry(
            match.name(),
            match.game().domain().name(),
            match.game().options().given(),
            match.definition(),
            new LinkedHashMap<>(),
            match.sprt().stream()
                .map(
                    test ->
                        new Manifest.TestEntry(
                            first.one().label(),
                            first.other().label(),
                            test.elo0(),
                            test.elo1(),
                            test.normalized()))
                .toList());
    Manifest.MatchEntry before = matches.put(match.name(), entry);
    if (before != null) {
      requireSame("the match", before.with(), entry.with());
      requireSame("the match", before.conditions(), entry.conditions());
      entry.players().putAll(before.players());
    }
    for (Contender player : match.players()) {
      requireSame(
          "the player '" + player.label() + "'",
          entry.players().computeIfAbsent(player.label(), label -> player.definition()),
          player.definition());
    }
  }

  private void requireSameInstances(SetSource before, InstanceSet<?> set) {
    requireSame("the set '" + before.name() + "'", rules(before, set), rules(set.source(), set));
    for (InstanceRow row : instances.values()) {
      int place = row.key().place();
      if (row.key().isIn(before)
          && (place > set.size() || !set.fingerprint(place).equals(row.fingerprint()))) {
        throw refusal(
            "instance %d of the set '%s' has been run, but is now %s in %s"
                .formatted(
                    place,
                    before.name(),
                    place > set.size() ? "missing" : "different",
                    set.source().files().get(0).path()));
      }
    }
  }

  /** A file may move; a change in its content shows in the instances. */
  private static Map<String, String> rules(SetSource source, InstanceSet<?> set) {
    Map<String, String> rules = new TreeMap<>(source.with());
    set.domain().parameters().stream()
        .filter(Parameter::isFile)
        .map(Parameter::name)
        .forEach(rules::remove);
    return rules;
  }

  private void enter(Contender contender, Manifest.SetEntry entry) {
    Map<String, String> before =
        entry.solvers().putIfAbsent(contender.label(), contender.definition());
    if (before != null) {
      requireSame(
          "the solver '%s' on '%s'".formatted(contender.label(), entry.source().name()),
          before,
          contender.definition());
    }
  }

  private void requireSame(String what, Map<String, String> before, Map<String, String> now) {
    Set<String> keys = new LinkedHashSet<>(before.keySet());
    keys.addAll(now.keySet());
    String changes =
        keys.stream()
            .filter(key -> !Objects.equals(before.get(key), now.get(key)))
            .map(
                key ->
                    "%s was %s and is now %s"
                        .formatted(
                            key,
                            before.getOrDefault(key, "not set"),
                            now.getOrDefault(key, "not set")))
            .collect(joining("; "));
    if (!changes.isEmpty()) {
      throw refusal(what + " has changed: " + changes);
    }
  }

  private InputException refusal(String cause) {
    return new InputException(cause + ". Give it another name, or choose another --out.")
        .at(earlier.path().toString());
  }
}
