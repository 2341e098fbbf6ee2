package dev.gauntlet.problems;

import dev.gauntlet.api.Sense;
import dev.gauntlet.settings.SettingValue;
import java.util.Map;

/** Reads the best scores of an earlier results folder, which planning cannot do by itself. */
public interface EarlierResults {
  /** Serves a planner that has no results folders to read. */
  EarlierResults NONE =
      folder -> {
        throw folder.error("this command takes no results folder here");
      };

  /** Names an instance by its content, so that it is found in whichever set it is read. */
  record Content(String fingerprint, Sense sense) {
    public static Content of(Instance instance) {
      return new Content(instance.set().fingerprint(instance.number()), instance.sense());
    }
  }

  /** The best score of an answer with no violations, for each instance that has such an answer. */
  Map<Content, Double> bestScores(SettingValue folder);
}
