package dev.gauntlet.tune;

import dev.gauntlet.tune.search.Candidate;
import dev.gauntlet.tune.search.Stage;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;

/**
 * A stage as far as it has been run.
 *
 * @param stage the stage
 * @param steps the number of steps that each of its candidates has taken, in their order
 */
record StageRun(Stage stage, List<Integer> steps) {
  /** Whether each candidate has taken all the steps that it is due to take. */
  boolean isComplete() {
    return steps.equals(stage.candidates().stream().map(stage::stepsOf).toList());
  }

  int totalSteps() {
    return steps.stream().mapToInt(count -> count).sum();
  }

  /** Passes each candidate to an action, once with each step that it has taken. */
  void forEach(ObjIntConsumer<Candidate> action) {
    for (int index = 0; index < steps.size(); index++) {
      for (int step = 0; step < steps.get(index); step++) {
        action.accept(stage.candidates().get(index), stage.firstStep() + step);
      }
    }
  }

  /** A number for each step that each candidate has taken. */
  double[][] map(ToDoubleBiFunction<Candidate, Integer> valueOfStep) {
    double[][] values = new double[steps.size()][];
    Arrays.setAll(
        values,
        index ->
            IntStream.range(0, steps.get(index))
                .mapToDouble(
                    step ->
                        valueOfStep.applyAsDouble(
                            stage.candidates().get(index), stage.firstStep() + step))
                .toArray());
    return values;
  }
}
