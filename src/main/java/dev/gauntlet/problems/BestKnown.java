package dev.gauntlet.problems;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import dev.gauntlet.text.TextFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads best-known scores from a table, and gives them to the instances that its rows name. A row's
 * name decides. Its instance number counts only if the instances have no names, or share one.
 */
public final class BestKnown {
  private static final Column NAME = Column.of("name", "file");
  private static final Column NUMBER = Column.of("index", "place");

  /** A column that may hold names or instance numbers. */
  private static final Column EITHER = Column.of("instance", "id", "number", "problem", "board");

  private static final Column KEY =
      new Column(
          Stream.of(NUMBER, NAME, EITHER).flatMap(column -> column.headings().stream()).toList());
  private static final Column SET = Column.of("set");
  private static final Column SENSE = Column.of("sense");
  private static final Column VALUE =
      Column.of(
          "best_known", "best", "optimal", "optimum", "value", "length", "score", "moves", "cost");
  private static final Pattern DIGITS = Pattern.compile("\\d{1,9}");

  private final List<Lookup> lookups;
  private final Map<Match, Double> scores = new HashMap<>();
  private int unmatchedRows;

  private record Match(InstanceSet<?> set, int number) {}

  private BestKnown(List<InstanceSet<?>> sets, List<Table.Row> rows) {
    lookups = sets.stream().map(set -> new Lookup(set, rows)).toList();
    rows.forEach(this::add);
  }

  /** Returns the instances with their best-known scores. */
  public static List<Instance> apply(
      TextFile file, List<InstanceSet<?>> sets, List<Instance> instances, Consumer<String> notes) {
    List<Table.Row> rows = new ArrayList<>();
    Table.read(file, List.of(KEY, VALUE), rows::add);
    BestKnown table = new BestKnown(sets, rows);
    if (table.scores.isEmpty()) {
      throw new InputException("no row gives a score to an instance of these problems")
          .at(file.path());
    }
    if (table.unmatchedRows > 0) {
      notes.accept(
          "%s: no instance matches %s"
              .formatted(file.path(), Numbers.counted(table.unmatchedRows, "row")));
    }
    return instances.stream().map(table::withScore).toList();
  }

  private Instance withScore(Instance instance) {
    Match match = new Match(instance.set(), instance.number());
    return new Instance(
        match.set(), match.number(), scores.getOrDefault(match, instance.bestKnown()));
  }

  private void add(Table.Row row) {
    double score = row.number(VALUE);
    if (keyOf(row).isEmpty()) {
      throw row.error("this row names no instance");
    }
    List<Match> matches =
        lookups.stream()
            .filter(lookup -> lookup.isMeantBy(row))
            .flatMap(
                lookup -> lookup.numbers(row).stream().map(number -> new Match(lookup.set, number)))
            .toList();
    if (matches.size() > 1) {
      throw row.error(
          "'%s' fits several instances; a column 'set' tells sets apart".formatted(keyOf(row)));
    }
    if (matches.isEmpty()) {
      unmatchedRows++;
    } else if (!Double.isNaN(score)) {
      requireSameSense(row, matches.get(0));
      Double earlier = scores.put(matches.get(0), score);
      if (earlier != null && earlier != score) {
        throw row.error("an earlier row gives this instance " + Numbers.exact(earlier));
      }
    }
  }

  private static String keyOf(Table.Row row) {
    return Stream.of(NAME, EITHER, NUMBER)
        .map(row::text)
        .filter(text -> !text.isEmpty())
        .findFirst()
        .orElse("");
  }

  /** A maximum is no reference for an instance that was read as one to minimise. */
  private static void requireSameSense(Table.Row row, Match match) {
    String stated = row.text(SENSE).toLowerCase(Locale.ROOT);
    String read = Names.typed(match.set().sense(match.number()));
    if (stated.matches("(min|max).*") && !stated.startsWith(read)) {
      throw row.error(
          "this score has the sense %s, but '%s' was read with the sense %s"
              .formatted(stated, keyOf(row), read));
    }
  }

  /** Finds the instances of one set that a row may mean. */
  private static final class Lookup {
    private final InstanceSet<?> set;
    private final boolean hasNames;

    /** The instances whose names are digits, by value, since a spreadsheet saves 0001 as 1. */
    private final Map<Integer, List<Integer>> byNumericName = new HashMap<>();

    /** Whether the digits in a column that may hold either are names and not instance numbers. */
    private final boolean digitsAreNames;

    Lookup(InstanceSet<?> set, List<Table.Row> rows) {
      this.set = set;
      hasNames =
          IntStream.rangeClosed(1, set.size())
              .anyMatch(number -> !set.name(number).equals(Integer.toString(number)));
      for (int number = 1; number <= set.size(); number++) {
        if (DIGITS.matcher(set.name(number)).matches()) {
          byNumericName
              .computeIfAbsent(Integer.valueOf(set.name(number)), value -> new ArrayList<>())
              .add(number);
        }
      }
      digitsAreNames =
          hasNames
              && !byNumericName.isEmpty()
              && areNames(
                  rows.stream()
                      .filter(
                          row ->
                              isMeantBy(row)
                                  && row.text(NAME).isEmpty()
                                  && row.text(NUMBER).isEmpty()
                                  && DIGITS.matcher(row.text(EITHER)).matches())
                      .toList());
    }

    private boolean areNames(List<Table.Row> rows) {
      List<Integer> values = rows.stream().map(row -> Integer.valueOf(row.text(EITHER))).toList();
      if (values.contains(0)
          || rows.stream().map(row -> row.text(EITHER)).anyMatch(key -> key.startsWith("0"))
          || rows.stream().allMatch(row -> !set.numbersCalled(row.text(EITHER)).isEmpty())) {
        return true;
      }
      boolean allAreNames = values.stream().allMatch(byNumericName::containsKey);
      boolean allAreNumbers = values.stream().allMatch(value -> value <= set.size());
      if (allAreNames != allAreNumbers) {
        return allAreNames;
      }
      for (int index = 0; index < rows.size(); index++) {
        int value = values.get(index);
        List<Integer> named = byNumericName.getOrDefault(value, List.of());
        if (!named.equals(value <= set.size() ? List.of(value) : List.of())) {
          throw rows.get(index)
              .error(
                  "'%s' may be the name of an instance or its number in the set; call the column 'name' or 'index'"
                      .formatted(value));
        }
      }
      return true;
    }

    boolean isMeantBy(Table.Row row) {
      return row.text(SET).isEmpty() || row.text(SET).equalsIgnoreCase(set.source().name());
    }

    List<Integer> numbers(Table.Row row) {
      boolean eitherIsNumber =
          DIGITS.matcher(row.text(EITHER)).matches()
              && (!digitsAreNames || !row.text(NAME).isEmpty());
      String name = row.text(NAME).isEmpty() && !eitherIsNumber ? row.text(EITHER) : row.text(NAME);
      List<Integer> named = called(name);
      boolean hasNumber = eitherIsNumber || !row.text(NUMBER).isEmpty();
      if (!hasNumber || (hasNames && !name.isEmpty() && named.size() <= 1)) {
        return named;
      }
      int number = row.integer(row.text(NUMBER).isEmpty() ? EITHER : NUMBER, 1, Integer.MAX_VALUE);
      if (named.size() > 1 && !named.contains(number)) {
        return named;
      }
      return number <= set.size() ? List.of(number) : List.of();
    }

    private List<Integer> called(String name) {
      List<Integer> exact = set.numbersCalled(name);
      return exact.isEmpty() && DIGITS.matcher(name).matches()
          ? byNumericName.getOrDefault(Integer.valueOf(name), List.of())
          : exact;
    }
  }
}
