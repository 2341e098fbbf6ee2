package dev.gauntlet.domain.qubo.format;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Source;
import dev.gauntlet.domain.qubo.pokemon.BattleModel;
import dev.gauntlet.domain.qubo.pokemon.BattleRules;
import dev.gauntlet.domain.qubo.pokemon.Pokemon;
import dev.gauntlet.domain.qubo.pokemon.PokemonType;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the CSV files of the Pokémon model: the opponents, and the moves that a type may use. */
final class OpponentsFile {
  private static final Column NAME = Column.of("name");
  private static final Column TYPES = Column.of("types", "type");
  private static final Column MOVES = Column.of("moves");
  private static final Pattern SEPARATOR = Pattern.compile("[\\h/,、・]+");

  private OpponentsFile() {}

  /** Each row is an instance; for teams, so many rows in a run are. */
  static void read(QuboReader reading) {
    Options options = reading.options();
    BattleRules battle =
        BattleRules.of(
            options,
            options.find(BattleRules.LEARNSET).map(path -> learnset(reading.source(), path)));
    List<Table.Row> rows = new ArrayList<>();
    Table.read(reading.source(), List.of(TYPES, MOVES), rows::add);
    int size = options.get(BattleRules.TEAM);
    if (rows.size() % size != 0) {
      throw rows.get(rows.size() - 1)
          .error("the last team has only %s of its %s members".formatted(rows.size() % size, size));
    }
    for (int start = 0; start < rows.size(); start += size) {
      List<Table.Row> team = rows.subList(start, start + size);
      String name =
          team.stream()
              .map(row -> row.text(NAME))
              .filter(text -> !text.isEmpty())
              .distinct()
              .collect(joining("+"));
      BattleModel model =
          new BattleModel(battle, team.stream().map(OpponentsFile::pokemon).toList(), options);
      reading.add(new Problem<>(name, model.build()));
    }
  }

  private static Pokemon pokemon(Table.Row row) {
    List<PokemonType> types = types(row, TYPES, 2);
    if (Set.copyOf(types).size() < types.size()) {
      throw row.error("the type " + types.get(0) + " is given twice");
    }
    return new Pokemon(types, types(row, MOVES, BattleRules.MOVE_SLOTS));
  }

  private static Map<PokemonType, Set<PokemonType>> learnset(Source opponents, String path) {
    Source file =
        opponents
            .companion(path)
            .orElseThrow(() -> new InputException("there is no such file").at(path));
    Map<PokemonType, Set<PokemonType>> learnset = new HashMap<>();
    Table.read(
        file,
        List.of(TYPES, MOVES),
        row -> {
          PokemonType type = types(row, TYPES, 1).get(0);
          if (learnset.put(type, Set.copyOf(types(row, MOVES, PokemonType.ALL.size()))) != null) {
            throw row.error("an earlier row is also for " + type);
          }
        });
    return learnset;
  }

  private static List<PokemonType> types(Table.Row row, Column column, int most) {
    List<String> names =
        SEPARATOR.splitAsStream(row.text(column)).filter(name -> !name.isEmpty()).toList();
    if (names.isEmpty() || names.size() > most) {
      throw row.error(
          "expected 1 to %s type names under %s, not %s"
              .formatted(most, column.headings().get(0), names.size()));
    }
    try {
      return names.stream().map(PokemonType::named).toList();
    } catch (InputException e) {
      throw e.at(row.place());
    }
  }
}
