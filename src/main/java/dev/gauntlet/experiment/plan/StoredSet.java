package dev.gauntlet.experiment.plan;

import dev.gauntlet.api.InputException;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.Selection;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;

/**
 * A problem set as a results folder has it, so that further runs can be planned without the user's
 * files.
 *
 * @param source how to read it
 * @param copies the folder that holds its files, each under its hash
 * @param bestKnown the best-known score or NaN, by the number of each instance that was picked
 * @param seeds the number of seeds that it was run with
 */
public record StoredSet(
    SetSource source, Path copies, SortedMap<Integer, Double> bestKnown, int seeds) {
  /**
   * The instances that were picked before, or else those that {@code --only} picks from the whole
   * set. The flag {@code --where} narrows either choice.
   */
  static List<Instance> instances(
      List<StoredSet> stored, List<InstanceSet<?>> sets, Settings settings) {
    boolean picksAnew = settings.find(Setting.ONLY).isPresent();
    List<Instance> picked = new ArrayList<>();
    for (Instance instance : Selection.of(sets, settings)) {
      Double known = stored.get(sets.indexOf(instance.set())).bestKnown.get(instance.number());
      if (known != null) {
        picked.add(new Instance(instance.set(), instance.number(), known));
      } else if (picksAnew) {
        picked.add(instance);
      }
    }
    if (picked.isEmpty()) {
      throw new InputException("no instance that the results folder has meets the conditions")
          .at("--" + Setting.WHERE);
    }
    return picked;
  }
}
