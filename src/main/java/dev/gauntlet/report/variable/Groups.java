package dev.gauntlet.report.variable;

import static java.util.stream.Collectors.groupingBy;

import dev.gauntlet.analysis.SolverResults;
import dev.gauntlet.analysis.Trial;
import dev.gauntlet.analysis.select.TrialField;
import dev.gauntlet.api.InputException;
import dev.gauntlet.report.chart.Axis;
import dev.gauntlet.report.chart.mark.ShortNumbers;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * Trials sorted into groups by one variable. Many different numbers are pooled into round ranges.
 */
public final class Groups {
  /** The limit on the names along one axis. */
  public static final int MAX_NAMES = 200;

  /** Ranges grow by factors if the largest number is this many times the median. */
  private static final double MIN_FACTOR_FOR_LOG_RANGES = 8;

  private static final int RANGES_PER_DECADE = 3;

  private final Variable variable;
  private final List<String> names = new ArrayList<>();
  private final List<Double> middles = new ArrayList<>();
  private final Map<String, Integer> groupOfText = new HashMap<>();
  private final Map<Double, Integer> groupOfNumber = new HashMap<>();
  private boolean isPooled;

  /** Groups the trials of some series, with about {@code maxNumbers} groups of numbers at most. */
  public Groups(Variable variable, List<Series> series, int maxNumbers) {
    this(variable, series, maxNumbers, maxNumbers);
  }

  /**
   * Groups the trials of some series. More than {@code maxNumbers} numbers become about {@code
   * maxRanges} ranges.
   */
  public Groups(Variable variable, List<Series> series, int maxNumbers, int maxRanges) {
    this.variable = variable;
    if (variable.field().isNumeric()) {
      Set<Double> numbers = new HashSet<>();
      series.forEach(
          each -> each.forEachTrial((solver, trial) -> numbers.add(variable.value(solver, trial))));
      addNumbers(
          numbers.stream().filter(Double::isFinite).sorted().toList(), maxNumbers, maxRanges);
    } else {
      Set<String> texts = new LinkedHashSet<>();
      series.forEach(
          each ->
              each.forEachTrial(
                  (solver, trial) -> texts.add(variable.field().text(solver, trial))));
      texts.remove("");
      if (texts.size() > MAX_NAMES) {
        throw new InputException(
            "'%s' has %s different values, and an axis can name %s; choose some with --where"
                .formatted(variable.name(), Numbers.readable(texts.size()), MAX_NAMES));
      }
      names.addAll(texts);
      if (!variable.name().equals("solver")) {
        names.sort(Names.NATURAL_ORDER);
      }
      names.forEach(name -> groupOfText.put(name, groupOfText.size()));
    }
  }

  private void addNumbers(List<Double> numbers, int maxNumbers, int maxRanges) {
    isPooled = numbers.size() > maxNumbers && variable.field().source() != TrialField.Source.OPTION;
    Function<Double, String> nameOf =
        isPooled ? ranges(numbers, maxRanges) : number -> label(BigDecimal.valueOf(number));
    numbers.stream()
        .collect(groupingBy(nameOf, LinkedHashMap::new, Collectors.toList()))
        .forEach(
            (name, members) -> {
              members.forEach(number -> groupOfNumber.put(number, names.size()));
              names.add(name);
              middles.add(members.get(members.size() / 2));
            });
  }

  /**
   * Names the range of a number. A range holds its lower end, and whole numbers also show their
   * last.
   */
  private static Function<Double, String> ranges(List<Double> numbers, int maxRanges) {
    double min = numbers.get(0);
    double max = numbers.get(numbers.size() - 1);
    if (min >= 0 && max >= MIN_FACTOR_FOR_LOG_RANGES * numbers.get(numbers.size() / 2)) {
      double decades = Math.log10(max / (min > 0 ? min : numbers.get(1)));
      boolean isFine = RANGES_PER_DECADE * decades <= maxRanges;
      return number -> {
        if (number == 0) {
          return "0";
        }
        BigDecimal end =
            isFine
                ? Axis.roundStep(Math.nextUp(number))
                : BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(Math.log10(number)) + 1);
        BigDecimal start =
            isFine ? Axis.roundStep(end.doubleValue() / 3) : end.scaleByPowerOfTen(-1);
        return label(start) + "–" + label(end);
      };
    }
    BigDecimal width = Axis.roundStep((max - min) / maxRanges);
    boolean isWhole =
        width.doubleValue() <= 100
            && numbers.stream().allMatch(number -> number == Math.rint(number));
    return number -> {
      BigDecimal start =
          BigDecimal.valueOf(number).divide(width, 0, RoundingMode.FLOOR).multiply(width);
      return label(start)
          + (min < 0 ? " to " : "–")
          + label(start.add(width).subtract(isWhole ? BigDecimal.ONE : BigDecimal.ZERO));
    };
  }

  /** Writes a number with a suffix such as k only if that makes it shorter. */
  private static String label(BigDecimal number) {
    String plain = ShortNumbers.exact(number, BigDecimal.ONE);
    String brief = ShortNumbers.exact(number, number);
    return brief.length() < plain.length() ? brief : plain;
  }

  public int count() {
    return names.size();
  }

  public List<String> names() {
    return names;
  }

  /** An axis with a category for each group. */
  public Axis axis() {
    return Axis.ofCategories(variable.name().equals("solver") ? "" : variable.title(), names);
  }

  /** The middle one of the different numbers in a group. */
  public double middle(int group) {
    return middles.get(group);
  }

  /** The group of a trial, or empty if the trial has no value. */
  public Optional<Integer> of(SolverResults solver, Trial trial) {
    return Optional.ofNullable(
        variable.field().isNumeric()
            ? groupOfNumber.get(variable.value(solver, trial))
            : groupOfText.get(variable.field().text(solver, trial)));
  }

  /** The values of another variable in a series, for each group that has trials of the series. */
  public SortedMap<Integer, Sample> samples(Series series, Variable measured) {
    SortedMap<Integer, Sample> samples = new TreeMap<>();
    series.forEachTrial(
        (solver, trial) ->
            of(solver, trial)
                .ifPresent(
                    group ->
                        samples
                            .computeIfAbsent(group, any -> new Sample())
                            .add(measured, solver, trial)));
    return samples;
  }

  /** A sentence on the pooling, with a space before it; empty if there is none. */
  public String poolingNote() {
    return isPooled ? " The values of %s are pooled into ranges.".formatted(variable.words()) : "";
  }
}
