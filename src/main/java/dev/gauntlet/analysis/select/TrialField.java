package dev.gauntlet.analysis.select;

import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.ToDoubleBiFunction;

/**
 * A named value that each trial has: a column, a feature, a metric or a solver option.
 *
 * @param name what users call it
 * @param source where its values come from
 * @param isNumeric whether all its values are numbers
 * @param numbers gives a trial's value as a number, or NaN if it has none
 * @param texts gives a trial's value as exact text, which is empty if it has none
 */
public record TrialField(
    String name,
    Source source,
    boolean isNumeric,
    ToDoubleBiFunction<SolverResults, Trial> numbers,
    BiFunction<SolverResults, Trial, String> texts) {

  /** Where the values of a field come from. */
  public enum Source {
    /** A column that describes the instance, such as {@code set} or {@code name}. */
    INSTANCE,
    FEATURE,
    /** A column that was fixed before the run, such as {@code solver} or {@code seed}. */
    PLAN,
    OPTION,
    /** A column that says how the run came out, such as {@code status} or {@code nodes}. */
    OUTCOME,
    METRIC;

    /** Whether all trials on one instance have the same value. */
    public boolean describesInstance() {
      return this == INSTANCE || this == FEATURE;
    }

    /** Whether the value is known only after the run. */
    public boolean isMeasured() {
      return this == OUTCOME || this == METRIC;
    }
  }

  static TrialField ofNumber(
      String name, Source source, ToDoubleBiFunction<SolverResults, Trial> numbers) {
    return new TrialField(
        name,
        source,
        true,
        numbers,
        (solver, trial) -> Numbers.exact(numbers.applyAsDouble(solver, trial)));
  }

  static TrialField ofText(
      String name, Source source, BiFunction<SolverResults, Trial, String> texts) {
    return new TrialField(name, source, false, (solver, trial) -> Double.NaN, texts);
  }

  /** Makes a field from stored text. It is numeric if every one of its values is a number. */
  static TrialField ofStoredText(
      String name,
      Source source,
      Set<String> values,
      BiFunction<SolverResults, Trial, String> texts) {
    Map<String, Double> numbers = new HashMap<>();
    for (String value : values) {
      try {
        numbers.put(value, value.isEmpty() ? Double.NaN : Numbers.parse(value, false));
      } catch (InputException notANumber) {
        return ofText(name, source, texts);
      }
    }
    return new TrialField(
        name,
        source,
        true,
        (solver, trial) -> numbers.getOrDefault(texts.apply(solver, trial), Double.NaN),
        texts);
  }

  /** The value of a solver's trial, or NaN if it has none or the field is not numeric. */
  public double number(SolverResults solver, Trial trial) {
    return numbers.applyAsDouble(solver, trial);
  }

  /** The value of a solver's trial as exact text, which is empty if it has none. */
  public String text(SolverResults solver, Trial trial) {
    return texts.apply(solver, trial);
  }

  /** Orders the texts of its values: by size if they are numbers, and else as names. */
  public Comparator<String> order() {
    return isNumeric
        ? Comparator.<String>comparingDouble(
                text -> text.isEmpty() ? Double.NaN : Numbers.parse(text, false))
            .thenComparing(Comparator.naturalOrder())
        : Names.NATURAL_ORDER;
  }

  TrialField named(String otherName) {
    return new TrialField(otherName, source, isNumeric, numbers, texts);
  }
}
