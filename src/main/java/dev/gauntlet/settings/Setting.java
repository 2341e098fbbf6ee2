package dev.gauntlet.settings;

import static dev.gauntlet.settings.Setting.Trait.BATCH;
import static dev.gauntlet.settings.Setting.Trait.COMMA_LIST;
import static dev.gauntlet.settings.Setting.Trait.DEFINES_RUNS;
import static dev.gauntlet.settings.Setting.Trait.GLOBAL;
import static dev.gauntlet.settings.Setting.Trait.KEY_VALUES;
import static dev.gauntlet.settings.Setting.Trait.MATCH;
import static dev.gauntlet.settings.Setting.Trait.REPEATS;
import static dev.gauntlet.settings.Setting.Trait.SWEEPS;
import static dev.gauntlet.settings.Setting.Trait.TUNE;

import dev.gauntlet.text.Names;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The settings of a batch or a match. Each is both a flag and a key of an experiment file, and this
 * is its only declaration: help, parsing, defaults and the checks of a resume all come from here.
 */
@SuppressWarnings("ImmutableEnumChecker") // An Amount and a Set.of are immutable.
public enum Setting {
  DOMAIN("D", "The kind of problem. A bundled or public set needs none.", BATCH, MATCH, TUNE),
  PROBLEMS(
      "P", "A file, a folder (in natural order) or a bundled or public set.", BATCH, TUNE, REPEATS),
  WITH("KEY=VALUE", "An option of the domain.", BATCH, MATCH, TUNE, REPEATS, KEY_VALUES),
  ONLY(
      "NAMES",
      "Instances by name or file name, or by number in the set, from 1: 0007,1-100.",
      BATCH,
      TUNE,
      COMMA_LIST),
  WHERE(
      "FEATURE=A|B",
      "Instances by feature: 'size=3x3|3x4', or a range: n=50..100.",
      BATCH,
      TUNE,
      REPEATS,
      KEY_VALUES),
  BEST_KNOWN(
      "CSV|DIR",
      "Best-known scores: an earlier results folder, or a table with a column for the instance's number or name, and one for the score.",
      BATCH,
      TUNE),
  SOLVER(
      "[LABEL=]NAME[:KEY=VALUE,...]",
      "A solver. 'width=300|3000' tries each value of an option.",
      BATCH,
      MATCH,
      TUNE,
      REPEATS),
  PROGRAM("LABEL=COMMAND", "An outside program as a solver.", BATCH, MATCH, TUNE, REPEATS),
  PARAM(
      "LABEL:KEY=A|B",
      "Values for {KEY} in a program's command or in the build command.",
      BATCH,
      MATCH,
      TUNE,
      REPEATS),
  BUILD("COMMAND", "A shell command to run first, such as a compiler.", BATCH, MATCH, TUNE),
  SOURCE(
      "FILE",
      "A file or folder of the programs, to keep with the results.",
      BATCH,
      MATCH,
      TUNE,
      REPEATS),
  PLUGIN(
      "FILE",
      "A jar or a .java file with solvers, heuristics or domains.",
      BATCH,
      MATCH,
      TUNE,
      REPEATS,
      GLOBAL),
  REFEREE(
      "COMMAND",
      "A program that plays one game and prints each player's score: './referee {p1} {p2} {seed}'.",
      MATCH,
      TUNE),
  GAME_TIME(
      Amount.TIME.byDefault("5min"), "Wall time for a whole game of a --referee.", MATCH, TUNE),
  MOVE_TIME(
      Amount.TIME.byDefault("100ms"),
      "Wall time for a move. With --move-nodes alone it is 1h.",
      MATCH,
      TUNE),
  MOVE_NODES(Amount.COUNT, "Nodes for a move of a Java solver.", MATCH, TUNE),
  FIRST_MOVE_TIME(
      Amount.TIME,
      "Wall time for a player's first move. Default: the move time, and 1s more for a program to start.",
      MATCH,
      TUNE),
  TIME_MARGIN(
      Amount.TIME.orZero().byDefault("5ms"),
      "How late a move may be before it loses.",
      MATCH,
      TUNE),
  GAMES(
      Amount.upTo(10_000_000).byDefault("100"),
      "Games for each pairing, half from each side. With --sprt alone it is at most 20000.",
      MATCH),
  OPENINGS(
      "P|none", "Positions to start from. Default: the domain's bundled openings.", MATCH, TUNE),
  AGAINST_ALL(
      "LABEL", "Pair only this player with each other player. Default: round robin.", MATCH),
  SPRT(
      "ELO0,ELO1",
      "Stop when a sequential test decides which of two leads the first player has: 0,10.",
      MATCH,
      COMMA_LIST),
  SPRT_MODEL("logistic|normalized", "The kind of Elo in --sprt. Default logistic.", MATCH),
  TIME_LIMIT(
      Amount.TIME.byDefault("10s"),
      "Wall time for a run: 50ms. With --node-limit alone it is 1h.",
      BATCH,
      TUNE,
      SWEEPS,
      DEFINES_RUNS),
  NODE_LIMIT(Amount.COUNT, "Nodes for a run: 5M.", BATCH, TUNE, SWEEPS, DEFINES_RUNS),
  MEMORY_LIMIT(
      Amount.MEMORY.atLeast("16m"),
      "Memory for a run: 2g. Default: half the machine's memory, split by core.",
      BATCH,
      MATCH,
      TUNE,
      SWEEPS,
      DEFINES_RUNS),
  SETUP_LIMIT(
      Amount.TIME.byDefault("5min"),
      "Wall time for a solver to build its shared tables.",
      BATCH,
      MATCH,
      TUNE),
  TOTAL_TIME(
      Amount.TIME,
      "Wall time for the whole batch, for each solver, spent in rounds.",
      BATCH,
      TUNE,
      DEFINES_RUNS),
  TARGET(
      "SCORE",
      "End a run at this score: a number, best-known, best-known+1%%, or an earlier results folder. 'A|B' times each target, and ends at the hardest.",
      BATCH,
      TUNE,
      DEFINES_RUNS),
  RANK_BY(
      "MEASURE",
      "What solvers are ranked by: relative (the default), total, solved, time, nodes, tts99_ms, or a metric. Write METRIC:max if higher is better.",
      BATCH),
  SEEDS(Amount.upTo(1_000_000).byDefault("1"), "Run with the seeds 1 to N.", BATCH),
  RETRY(
      "STATUSES",
      "On a resume, repeat the runs that have these statuses: crashed,timeout.",
      BATCH,
      GLOBAL,
      COMMA_LIST),
  JOBS(
      Amount.upTo(1024),
      "Parallel runs. Default: the cores, but no more than one for each 512m of memory.",
      BATCH,
      MATCH,
      TUNE,
      GLOBAL),
  OUT(
      "DIR",
      "The results folder. Give the same one again to resume. Default: a new one under results/.",
      BATCH,
      MATCH,
      TUNE,
      GLOBAL),
  NOTE("TEXT", "A remark to keep with the results.", BATCH, MATCH, TUNE, GLOBAL);

  /** What a setting applies to, and how it may be written. */
  public enum Trait {
    /** A batch takes it. */
    BATCH,
    /** A match takes it. */
    MATCH,
    /** The command {@code tune} takes it. */
    TUNE,
    /** It holds for the whole experiment, so it may not stand inside one batch or match. */
    GLOBAL,
    /** It may be given several times. */
    REPEATS,
    /**
     * It may have several values with bars between them, and each value makes a solver of its own.
     */
    SWEEPS,
    /** Its value is a list with commas. An experiment file may give it as an array. */
    COMMA_LIST,
    /** Its values have the form KEY=VALUE. An experiment file may give them as a table. */
    KEY_VALUES,
    /**
     * It shapes the results of a solver. Its value goes into the solver's definition, so it reaches
     * the worker, a resume refuses a change in it, and a comparison warns of a difference in it.
     */
    DEFINES_RUNS
  }

  private final String placeholder;
  private final String description;
  private final Optional<Amount> amount;

  private final Set<Trait> traits;

  Setting(String placeholder, String description, Trait... traits) {
    this(placeholder, Optional.empty(), description, traits);
  }

  Setting(Amount amount, String description, Trait... traits) {
    this(amount.placeholder(), Optional.of(amount), description, traits);
  }

  Setting(String placeholder, Optional<Amount> amount, String description, Trait... traits) {
    this.placeholder = placeholder;
    this.amount = amount;
    this.description = description;
    this.traits = Set.of(traits);
  }

  /** The settings that have a trait, in the order of their declaration. */
  public static List<Setting> with(Trait trait) {
    return Stream.of(values()).filter(setting -> setting.has(trait)).toList();
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** What stands for the value in help. */
  public String placeholder() {
    return placeholder;
  }

  /** The text for help. */
  public String description() {
    return description
        + amount.flatMap(Amount::defaultText).map(text -> " Default " + text + ".").orElse("")
        + (has(REPEATS) ? " Repeatable." : "")
        + (has(SWEEPS) ? " 'A|B' tries each value." : "");
  }

  /** How its value is read, if it is a number. */
  public Optional<Amount> amount() {
    return amount;
  }

  public boolean repeats() {
    return has(REPEATS);
  }

  public boolean isForBatches() {
    return has(BATCH);
  }

  public boolean isForMatches() {
    return has(MATCH);
  }

  /** The name that the user types, without dashes in front. */
  @Override
  public String toString() {
    return Names.typed(this);
  }
}
