package dev.gauntlet.report.table;

import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.api.Sense;
import dev.gauntlet.report.display.Wording;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Makes the table of a match's standings. */
final class MatchTable {
  /** The numbers of each player, by the name of their column. */
  static final Map<String, ToDoubleFunction<Tournament.Standing>> NUMBERS = numbers();

  private static final Set<String> HIGHER_IS_BETTER = Set.of("score_percent", "elo");

  private MatchTable() {}

  private static Map<String, ToDoubleFunction<Tournament.Standing>> numbers() {
    Map<String, ToDoubleFunction<Tournament.Standing>> numbers = new LinkedHashMap<>();
    numbers.put("wins", row -> (double) row.count(2));
    numbers.put("draws", row -> (double) row.count(1));
    numbers.put("losses", row -> (double) row.count(0));
    numbers.put("forfeits", row -> (double) row.forfeits());
    numbers.put("score_percent", row -> 100 * row.score());
    numbers.put("elo", Tournament.Standing::elo);
    numbers.put("elo_low", Tournament.Standing::lowElo);
    numbers.put("elo_high", Tournament.Standing::highElo);
    return Collections.unmodifiableMap(numbers);
  }

  /** A player's rank, which it shares with those of the same Elo. */
  static int rank(Tournament tournament, Tournament.Standing row) {
    return 1
        + (int) tournament.standings().stream().filter(other -> other.elo() > row.elo()).count();
  }

  static ValueTable of(Tournament tournament) {
    Map<String, ToDoubleFunction<Tournament.Standing>> numbers = new LinkedHashMap<>();
    numbers.put("rank", row -> rank(tournament, row));
    numbers.putAll(NUMBERS);
    Map<String, List<ValueTable.Value>> values = new LinkedHashMap<>();
    for (Tournament.Standing row : tournament.standings()) {
      values.put(
          row.player(),
          numbers.values().stream()
              .<ValueTable.Value>map(number -> ValueTable.Amount.of(number.applyAsDouble(row)))
              .toList());
    }
    return new ValueTable(
        Wording.title(tournament),
        tournament.match().domain(),
        tournament.match().name(),
        List.of(),
        List.copyOf(values.keySet()),
        numbers.keySet().stream()
            .map(
                name ->
                    new ValueTable.Heading(
                        name,
                        name.replace("_percent", " %").replace('_', ' '),
                        false,
                        Optional.of(Sense.MAX).filter(any -> HIGHER_IS_BETTER.contains(name))))
            .toList(),
        List.of(new ValueTable.Group(List.of(), values)),
        List.of(
            "Ranked by Elo (higher is better); elo low and elo high are the ends of its 95% interval."),
        tournament.warnings());
  }
}
