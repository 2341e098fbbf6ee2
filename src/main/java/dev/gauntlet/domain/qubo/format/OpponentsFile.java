package dev.gauntlet.domain.qubo.format;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Source;
import dev.gauntlet.domain.qubo.pokemon.BattleModel;
import dev.gauntlet.domain.qubo.pokemon.BattleRules;
import dev.gauntlet.domain.qubo.pokemon.Pokemon;
import dev.gauntlet.domain.qubo.pokemon.PokemonType;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Table;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Reads the tables of the Pokémon model: the opponents, and the learnset. */
final class OpponentsFile {
  private static final Column NAME = Column.of("name");
  private static final Column TYPES = Column.of("types", "type", "type1", "primary type");
  private static final Column MOVES = Column.of("moves", "move1");

  /** The headings of all columns that hold types, such as {@code type2}. */
  private static final Pattern TYPE_HEADING =
      Pattern.compile("(?i)((primary|secondary|second)[\\h_-]*)?types?[\\h_-]*\\d?");

  private static final Pattern MOVE_HEADING = Pattern.compile("(?i)moves|move[\\h_-]*\\d");
  private static final Pattern SEPARATOR = Pattern.compile("[\\h/,、・]+");
  private static final Pattern HEADER =
      Pattern.compile(
          "(?i)(?=.*(\\b|_)types?([ _-]?1)?\\b)(?=.*\\bmove(s|[ _-]?1)\\b)(?=.*[,;\\t]).*");
  private static final int PEEKED_LINES = 40;

  private OpponentsFile() {}

  static boolean resembles(Source source) {
    return source
        .lines()
        .limit(PEEKED_LINES)
        .anyMatch(line -> !Comments.isComment(line) && HEADER.matcher(line.text()).matches());
  }

  /** Reads one instance per row, or with {@code team=N} one per N consecutive rows. */
  static void read(InstanceCollector file) {
    Options options = file.options();
    BattleRules rules =
        BattleRules.of(
            options, options.find(BattleRules.LEARNSET).map(path -> learnset(file, path)));
    List<Table.Row> rows = readRows(file.source(), file);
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
          new BattleModel(rules, team.stream().map(OpponentsFile::pokemon).toList(), options);
      file.add(new Problem<>(name, model.build()));
    }
  }

  /** Reads a table, and warns of the columns that the model has no use for. */
  private static List<Table.Row> readRows(Source table, InstanceCollector file) {
    List<Table.Row> rows = new ArrayList<>();
    Table.read(
        table,
        List.of(TYPES, MOVES),
        row -> {
          if (rows.size() == QuboLimits.MAX_OPPONENTS) {
            throw row.error(
                QuboLimits.exceeded("a table of Pokémon", QuboLimits.MAX_OPPONENTS, "rows"));
          }
          rows.add(row);
        });
    String unused =
        rows.stream()
            .limit(1)
            .flatMap(row -> row.header().stream())
            .filter(heading -> !heading.isEmpty() && !heading.equalsIgnoreCase("name"))
            .filter(TYPE_HEADING.asMatchPredicate().or(MOVE_HEADING.asMatchPredicate()).negate())
            .map(Names::shortened)
            .collect(joining(", "));
    if (!unused.isEmpty()) {
      file.warn(
          table.path(), new Line(table.path(), 1, ""), "these columns are not used: " + unused);
    }
    return rows;
  }

  private static Pokemon pokemon(Table.Row row) {
    List<PokemonType> types = types(row, TYPE_HEADING, "types", 2);
    if (Set.copyOf(types).size() < types.size()) {
      throw row.error("the type " + types.get(0) + " is given twice");
    }
    return new Pokemon(types, types(row, MOVE_HEADING, "moves", BattleRules.MOVE_SLOTS));
  }

  private static Map<PokemonType, Set<PokemonType>> learnset(InstanceCollector file, String path) {
    Source table =
        file.source()
            .companion(path)
            .orElseThrow(() -> new InputException("there is no such file").at(path));
    Map<PokemonType, Set<PokemonType>> learnset = new HashMap<>();
    for (Table.Row row : readRows(table, file)) {
      PokemonType type = types(row, TYPE_HEADING, "type", 1).get(0);
      if (learnset.put(type, Set.copyOf(types(row, MOVE_HEADING, "moves", PokemonType.ALL.size())))
          != null) {
        throw row.error("an earlier row is also for " + type);
      }
    }
    return learnset;
  }

  /** Reads the type names in all columns whose heading matches. */
  private static List<PokemonType> types(Table.Row row, Pattern heading, String what, int max) {
    List<String> names =
        IntStream.range(0, row.header().size())
            .filter(column -> heading.matcher(row.header().get(column)).matches())
            .mapToObj(row::text)
            .flatMap(SEPARATOR::splitAsStream)
            .filter(name -> !name.isEmpty())
            .toList();
    if (names.isEmpty() || names.size() > max) {
      throw row.error(
          "expected 1 to %s type names under %s, not %s".formatted(max, what, names.size()));
    }
    try {
      return names.stream().map(PokemonType::named).toList();
    } catch (InputException e) {
      throw row.error(String.valueOf(e.getMessage()));
    }
  }
}
