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

/** Reads reference scores from a table, and gives them to the instances that it names. */
public final class BestKnown {
  private static final Column PLACE = Column.of("index", "place");
  private static final Column KEY =
      Column.of("index", "place", "instance", "name", "id", "number", "problem", "board", "file");
  private static final Column SET = Column.of("set");
  private static final Column SENSE = Column.of("sense");
  private static final Column VALUE =
      Column.of(
          "best_known", "best", "optimal", "optimum", "value", "length", "score", "moves", "cost");

  private final List<InstanceSet<?>> sets;

  private final Map<Place, Double> scores = new HashMap<>();
  private int strangers;

  private record Place(InstanceSet<?> set, int place) {}

  private BestKnown(List<InstanceSet<?>> sets) {
    this.sets = sets;
  }

  /** Returns the instances with their reference scores. */
  public static List<Instance> apply(
      TextFile file, List<InstanceSet<?>> sets, List<Instance> instances, Consumer<String> notes) {
    BestKnown table = new BestKnown(sets);
    Table.read(file, List.of(KEY, VALUE), table::add);
    if (table.scores.isEmpty()) {
      throw new InputException("no row gives a score to an instance of these problems")
          .at(file.path());
    }
    if (table.strangers > 0) {
      notes.accept(
          "%s: no instance matches %s"
              .formatted(file.path(), Numbers.counted(table.strangers, "row")));
    }
    return instances.stream().map(table::scored).toList();
  }

  private Instance scored(Instance instance) {
    Place place = new Place(instance.set(), instance.place());
    return new Instance(
        place.set(), place.place(), scores.getOrDefault(place, instance.bestKnown()));
  }

  private void add(Table.Row row) {
    double score = row.number(VALUE);
    if (row.text(KEY).isEmpty()) {
      throw row.error("this row names no instance");
    }
    List<Place> matches = matches(row);
    if (matches.size() > 1) {
      throw row.error(
          "'%s' fits several instances; a column 'set' tells sets apart".formatted(row.text(KEY)));
    }
    if (matches.isEmpty()) {
      strangers++;
    } else if (!Double.isNaN(score)) {
      requireSameSense(row, matches.get(0));
      Double earlier = scores.put(matches.get(0), score);
      if (earlier != null && earlier != score) {
        throw row.error("an earlier row gives this instance " + Numbers.exact(earlier));
      }
    }
  }

  /** A maximum is no reference for an instance that was read as one to minimise. */
  private static void requireSameSense(Table.Row row, Place place) {
    String stated = row.text(SENSE).toLowerCase(Locale.ROOT);
    String read = Names.typed(place.set().sense(place.place()));
    if (stated.matches("(min|max).*") && !stated.startsWith(read)) {
      throw row.error(
          "this score has the sense %s, but '%s' was read with the sense %s"
              .formatted(stated, row.text(KEY), read));
    }
  }

  /** A key is a name if any instance has it, and else a place; some headings mean places only. */
  private List<Place> matches(Table.Row row) {
    List<InstanceSet<?>> candidates =
        sets.stream()
            .filter(
                set ->
                    row.text(SET).isEmpty() || row.text(SET).equalsIgnoreCase(set.source().name()))
            .toList();
    String key = row.text(KEY).toLowerCase(Locale.ROOT);
    List<Place> matches = new ArrayList<>();
    if (row.text(PLACE).isEmpty()) {
      for (InstanceSet<?> set : candidates) {
        set.placesCalled(key).forEach(place -> matches.add(new Place(set, place)));
      }
      if (!matches.isEmpty() || !key.chars().allMatch(Character::isDigit)) {
        return matches;
      }
    }
    int place = row.integer(KEY, 1, Integer.MAX_VALUE);
    return candidates.stream()
        .filter(set -> place <= set.size())
        .map(set -> new Place(set, place))
        .toList();
  }
}
