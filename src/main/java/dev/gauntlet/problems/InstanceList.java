package dev.gauntlet.problems;

import dev.gauntlet.api.InputException;
import dev.gauntlet.settings.NumberRange;
import dev.gauntlet.text.Names;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the value of {@code --only}: names, file names, instance numbers and ranges, with commas
 * between them. A number with leading zeros is a name if an instance has that name. Any other
 * number is an instance number.
 */
final class InstanceList {
  private static final Pattern RANGE = Pattern.compile("(\\d{1,9})(?:\\h*(-)\\h*(\\d{1,9})?)?");
  private static final Pattern LEADING_ZEROS = Pattern.compile("0\\d+");

  private final List<InstanceSet<?>> sets;
  private final Map<InstanceSet<?>, BitSet> numbers = new HashMap<>();

  InstanceList(String text, List<InstanceSet<?>> sets) {
    this.sets = sets;
    List<String> parts = Stream.of(text.split(",", -1)).map(String::strip).toList();
    // A name may hold commas itself.
    boolean isOneName =
        !parts.stream().allMatch(RANGE.asMatchPredicate())
            && sets.stream()
                .anyMatch(
                    set ->
                        set.numbersCalled(text).stream()
                            .map(set::name)
                            .anyMatch(text::equalsIgnoreCase));
    (isOneName ? List.of(text) : parts).forEach(this::add);
  }

  boolean contains(InstanceSet<?> set, int number) {
    return numbersOf(set).get(number);
  }

  private BitSet numbersOf(InstanceSet<?> set) {
    return numbers.computeIfAbsent(set, any -> new BitSet());
  }

  private boolean isName(String text) {
    return sets.stream().anyMatch(set -> !set.numbersCalled(text).isEmpty());
  }

  private void add(String part) {
    Matcher range = RANGE.matcher(part);
    if (!range.matches() || (LEADING_ZEROS.matcher(range.group(1)).matches() && isName(part))) {
      addNamed(part);
    } else if (LEADING_ZEROS.matcher(range.group(1)).matches() && isName(range.group(1))) {
      addBetweenNames(range.group(1), Optional.ofNullable(range.group(3)));
    } else {
      addNumbered(range);
    }
  }

  /** A file's name stands for all instances of that file. */
  private void addNamed(String name) {
    boolean isFile = sets.stream().anyMatch(set -> !set.numbersInFile(name).isEmpty());
    if (!isFile && !isName(name)) {
      throw new InputException(
          "no instance is called '%s'; give a name such as %s, or instance numbers such as 1-100,250"
              .formatted(Names.shortened(name), Names.shortened(sets.get(0).name(1))));
    }
    sets.forEach(
        set ->
            (isFile ? set.numbersInFile(name) : set.numbersCalled(name))
                .forEach(numbersOf(set)::set));
  }

  /** Adds the instances whose names are the numbers from {@code first} to {@code last}. */
  private void addBetweenNames(String first, Optional<String> last) {
    NumberRange names =
        new NumberRange(
            Double.parseDouble(first),
            last.map(Double::parseDouble).orElse(Double.POSITIVE_INFINITY));
    if (names.low() > names.high() || !last.map(this::isName).orElse(true)) {
      throw new InputException(
          "a range that begins with the name "
              + first
              + " must end with a later name, not "
              + last.orElseThrow());
    }
    for (InstanceSet<?> set : sets) {
      IntStream.rangeClosed(1, set.size())
          .filter(
              number ->
                  set.name(number).matches("\\d{1,9}")
                      && names.contains(Integer.parseInt(set.name(number))))
          .forEach(numbersOf(set)::set);
    }
  }

  private void addNumbered(Matcher range) {
    int size = sets.stream().mapToInt(InstanceSet::size).max().orElse(0);
    int first = Integer.parseInt(range.group(1));
    int openEnd = range.group(2) == null ? first : size;
    int last = range.group(3) == null ? openEnd : Integer.parseInt(range.group(3));
    if (first < 1 || first > last || last > size) {
      throw new InputException(
          "'"
              + range.group()
              + "' is no range within the instance numbers 1 to "
              + size
              + (isName(range.group())
                  ? "; for the instance of this name, give its file's name"
                  : ""));
    }
    sets.forEach(set -> numbersOf(set).set(first, last + 1));
  }
}
