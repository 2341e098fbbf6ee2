package dev.gauntlet.results.scores;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.Sense;
import dev.gauntlet.problems.EarlierResults;
import dev.gauntlet.results.InstanceRow;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.SettingValue;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Finds the scores in a results folder that a later batch may use as best-known scores. */
public final class EarlierScores implements EarlierResults {
  private final UnaryOperator<Path> finder;

  /** Takes the function that finds a folder by the name that the user has typed. */
  public EarlierScores(UnaryOperator<Path> finder) {
    this.finder = finder;
  }

  @Override
  public Map<Content, Double> bestKnown(SettingValue name) {
    return read(name).instances().values().stream()
        .filter(instance -> !Double.isNaN(instance.bestKnown()))
        .collect(toMap(EarlierScores::contentOf, InstanceRow::bestKnown, (first, other) -> first));
  }

  @Override
  public Map<Content, Double> bestScores(SettingValue name) {
    ResultsFolder folder = read(name);
    Map<Content, Double> scores = new HashMap<>();
    for (RunRow run : folder.runs()) {
      if (run.result().hasAnswer() && run.result().violations() == 0) {
        InstanceRow instance = folder.instanceOf(run);
        scores.merge(
            contentOf(instance),
            run.result().score(),
            instance.sense() == Sense.MIN ? Math::min : Math::max);
      }
    }
    return scores;
  }

  private ResultsFolder read(SettingValue name) {
    return ResultsFolder.read(finder.apply(name.path()));
  }

  private static Content contentOf(InstanceRow instance) {
    return new Content(instance.fingerprint(), instance.sense());
  }
}
