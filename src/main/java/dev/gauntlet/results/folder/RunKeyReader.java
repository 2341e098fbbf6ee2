package dev.gauntlet.results.folder;

import dev.gauntlet.results.InstanceKey;
import dev.gauntlet.results.RunKey;
import dev.gauntlet.text.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Recovers the key of a row that a spreadsheet has saved. A spreadsheet turns the label 007 into 7,
 * and 1.10 into 1.1, but the run's id is a hash of the original key.
 */
final class RunKeyReader {
  /** Names that a spreadsheet may read as a number, a date or a truth value. */
  private static final Pattern MAY_CHANGE = Pattern.compile("(?i)\\P{L}.*|true|false");

  private final List<Manifest.SetEntry> sets;
  private final Set<String> labels = new HashSet<>();
  private final Set<String> setNames = new HashSet<>();
  private final boolean hasNamesThatMayChange;
  private final Map<InstanceKey, InstanceKey> sharedInstances = new HashMap<>();

  RunKeyReader(Manifest manifest) {
    sets = manifest.sets();
    for (Manifest.SetEntry set : sets) {
      setNames.add(set.source().name());
      labels.addAll(set.solvers().keySet());
    }
    hasNamesThatMayChange =
        Stream.concat(labels.stream(), setNames.stream()).anyMatch(MAY_CHANGE.asMatchPredicate());
  }

  /** The key that Gauntlet wrote, given the key and the id in a row. */
  RunKey original(RunKey saved, String id, Table.Row row) {
    boolean isListed = labels.contains(saved.solver()) && setNames.contains(saved.instance().set());
    RunKey key = saved;
    if (!isListed || (hasNamesThatMayChange && !saved.id().equals(id))) {
      key =
          sets.stream()
              .flatMap(
                  set ->
                      set.solvers().keySet().stream()
                          .map(
                              label ->
                                  new RunKey(
                                      new InstanceKey(
                                          set.source().domain(),
                                          set.source().name(),
                                          saved.instance().number()),
                                      label,
                                      saved.seed(),
                                      saved.round())))
              .filter(candidate -> candidate.id().equals(id))
              .findFirst()
              .orElse(saved);
    }
    if (!labels.contains(key.solver())) {
      throw row.error(
          "the run %s is of the solver '%s', which %s does not list"
              .formatted(id, key.solver(), Manifest.NAME));
    }
    return new RunKey(
        sharedInstances.computeIfAbsent(key.instance(), same -> same),
        key.solver(),
        key.seed(),
        key.round());
  }
}
