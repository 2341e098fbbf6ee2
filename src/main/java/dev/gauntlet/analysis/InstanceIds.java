package dev.gauntlet.analysis;

import dev.gauntlet.api.Sense;
import dev.gauntlet.results.InstanceRow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Gives each distinct instance an id, from 0 in the order in which they are first seen. Instances
 * are told apart by their content, so folders that share the ids can be paired, and a value for
 * each instance can be kept in an array.
 */
final class InstanceIds {
  private final boolean separatesJudges;
  private final Map<Scoring, Map<String, Integer>> ids = new HashMap<>();
  private int count;

  private record Scoring(Sense sense, List<String> judge) {}

  private InstanceIds(boolean separatesJudges) {
    this.separatesJudges = separatesJudges;
  }

  /** The ids for folders that the user has named, and so wants to see together. */
  static InstanceIds byContent() {
    return new InstanceIds(false);
  }

  /**
   * The ids for the numbered folders of an experiment. There a change of the scorer must not look
   * like a change of the solver, so the same input under another scorer is another instance.
   */
  static InstanceIds byContentAndJudge() {
    return new InstanceIds(true);
  }

  /**
   * The id of an instance. The same input counts as two instances if its score is minimised in one
   * and maximised in the other.
   */
  int idOf(InstanceRow instance, List<String> judge) {
    return ids.computeIfAbsent(
            new Scoring(instance.sense(), separatesJudges ? judge : List.of()),
            any -> new HashMap<>())
        .computeIfAbsent(instance.fingerprint(), any -> count++);
  }

  int count() {
    return count;
  }
}
