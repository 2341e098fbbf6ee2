package dev.gauntlet.results.scores;

import dev.gauntlet.api.Sense;
import dev.gauntlet.problems.EarlierResults;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.ResultsFolder;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/** Finds the best scores of a results folder, which a later batch may use as best-known scores. */
public final class BestScores {
  private BestScores() {}

  /** Reads the scores that {@link EarlierResults#bestScores} describes. */
  public static Map<EarlierResults.Content, Double> of(Path path) {
    ResultsFolder folder = ResultsFolder.read(path);
    Map<EarlierResults.Content, Double> scores = new HashMap<>();
    for (RunRow run : folder.runs()) {
      if (run.result().hasAnswer() && run.result().violations() == 0) {
        InstanceRow instance = folder.instanceOf(run);
        scores.merge(
            new EarlierResults.Content(instance.fingerprint(), instance.sense()),
            run.result().score(),
            instance.sense() == Sense.MIN ? Math::min : Math::max);
      }
    }
    return scores;
  }
}
