package dev.gauntlet.analysis;

import dev.gauntlet.api.Contest;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import java.io.Closeable;
import java.io.IOException;
import java.util.AbstractList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The best answer to each instance of a set, as it would be handed in. If the set is a contest
 * whose rules do not allow all answers, the submission has the answers that earn the most points.
 */
public final class BestAnswers implements Closeable {
  private final InstanceSet<?> set;
  private final Map<Integer, RunRow> best = new HashMap<>();
  private final Answers stored;
  private final int dropped;

  /** Collects the answers of some solvers, by their labels. */
  public BestAnswers(LoadedFolder folder, SetSource source, Collection<String> solvers) {
    set = folder.load(source);
    folder.bestTrials(source, solvers).values().stream()
        .filter(Trial::hasAnswer)
        .forEach(trial -> best.put(trial.instance().key().number(), trial.best()));
    stored = folder.folder().answers(best.values().stream());
    int found = best.size();
    set.contest()
        .map(contest -> contest.choose(answers()))
        .ifPresent(
            chosen ->
                best.keySet()
                    .removeIf(number -> !chosen.get(number - 1) && !answer(number).isEmpty()));
    dropped = found - best.size();
  }

  /** What the submission earns, if the set is a contest. */
  public Optional<Contest.Standing> standing() {
    return set.contest().map(contest -> contest.score(answers()));
  }

  public InstanceSet<?> set() {
    return set;
  }

  /** The numbers of the instances that have an answer, in order. */
  public IntStream instanceNumbers() {
    return best.keySet().stream().mapToInt(number -> number).sorted();
  }

  /** The number of answers that had to be left out to obey the contest's rules. */
  public int dropped() {
    return dropped;
  }

  /**
   * The answer to the instance with the given number, or the empty string if that instance has no
   * answer.
   */
  public String answer(int number) {
    RunRow row = best.get(number);
    return row == null ? "" : stored.of(row.id());
  }

  /** Returns the answers as a list that reads each answer from disk when it is accessed. */
  private List<String> answers() {
    return new AbstractList<>() {
      @Override
      public String get(int index) {
        return answer(index + 1);
      }

      @Override
      public int size() {
        return set.size();
      }
    };
  }

  @Override
  public void close() throws IOException {
    stored.close();
  }
}
