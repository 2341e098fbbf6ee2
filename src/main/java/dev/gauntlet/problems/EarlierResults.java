package dev.gauntlet.problems;

import dev.gauntlet.api.Sense;
import dev.gauntlet.settings.SettingValue;
import java.util.Map;

/** Reads the scores of an earlier results folder, which planning cannot do by itself. */
public interface EarlierResults {
  /** Serves a planner that has no results folders to read. */
  EarlierResults NONE =
      new EarlierResults() {
        @Override
        public Map<Content, Double> bestScores(SettingValue folder) {
          throw folder.error("this command takes no results folder here");
        }

        @Override
        public Map<Content, Double> bestKnown(SettingValue folder) {
          return Map.of();
        }
      };

  /** Names an instance by its content, so that it is found in whichever set it is read. */
  record Content(String fingerprint, Sense sense) {
    public static Content of(Instance instance) {
      return new Content(instance.set().fingerprint(instance.number()), instance.sense());
    }
  }

  /** The best score of an answer with no violations, for each instance that has such an answer. */
  Map<Content, Double> bestScores(SettingValue folder);

  /** The best-known score that the folder has stored, for each instance that has one. */
  Map<Content, Double> bestKnown(SettingValue folder);
}
