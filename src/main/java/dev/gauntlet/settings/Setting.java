package dev.gauntlet.settings;

import dev.gauntlet.text.Names;

/** The settings of a batch or a match. Each is both a flag and a key of an experiment file. */
public enum Setting {
  DOMAIN("D", "The kind of problem. A bundled or public set needs none."),
  PROBLEMS("P", "A file, a folder (in natural order) or a bundled or public set. Repeatable."),
  WITH("KEY=VALUE", "An option of the domain. Repeatable."),
  ONLY("PLACES", "Instances by their place in the set, from 1: 1-100,250."),
  WHERE("FEATURE=A|B", "Instances by feature: 'size=3x3|3x4'. Repeatable."),
  BEST_KNOWN("CSV", "Reference scores: a column for the place or name, and one for the value."),
  SOLVER(
      "[LABEL=]NAME[:KEY=VALUE,...]", "A solver. Repeatable. 'width=300|3000' sweeps an option."),
  PROGRAM("LABEL=COMMAND", "An outside program as a solver. Repeatable."),
  PARAM("LABEL:KEY=A|B", "Values for {KEY} in a program's command. Repeatable."),
  BUILD("COMMAND", "A shell command to run once first, such as a compiler."),
  SOURCE("FILE", "A file or folder of the programs, to keep with the results. Repeatable."),
  PLUGIN("FILE", "A jar or a .java file with solvers, heuristics or domains. Repeatable."),
  MOVE_TIME("TIME", "Wall time for a move. Default 100ms, or 1h beside --move-nodes."),
  MOVE_NODES("COUNT", "Nodes for a move of a Java solver."),
  FIRST_MOVE_TIME(
      "TIME",
      "Wall time for a player's first move. Default: the move time, and 1s more for a program to start."),
  TIME_MARGIN("TIME", "How late a move may be before it loses. Default 5ms."),
  GAMES(
      "N",
      "Games for each pairing, half from each side. Default 100, or 20000 at most under --sprt."),
  OPENINGS("P|none", "Positions to start from. Default: the domain's bundled openings."),
  AGAINST_ALL("LABEL", "Pair only this player with each other. Default: round robin."),
  SPRT(
      "ELO0,ELO1",
      "Stop when a sequential test decides which of two leads the first player has: 0,10."),
  SPRT_MODEL("logistic|normalized", "The kind of Elo in --sprt. Default logistic."),
  TIME_LIMIT("TIME", "Wall time for a run: 50ms. Default 10s, or 1h beside a node limit. Sweeps."),
  NODE_LIMIT("COUNT", "Nodes for a run: 5M. Sweeps."),
  MEMORY_LIMIT("SIZE", "Heap for a run: 2g. Default: half the memory, split by core. Sweeps."),
  SETUP_LIMIT("TIME", "Wall time for a solver to build its shared tables. Default 5min."),
  TARGET("SCORE", "End a run at this score: a number, or best-known."),
  RANK_BY(
      "MEASURE",
      "What solvers are ranked by: relative (the default), total, solved, time, nodes, or a metric. METRIC:max if higher is better."),
  TOTAL_TIME("TIME", "Wall time for the whole batch, for each solver, spent in rounds."),
  SEEDS("N", "Run with the seeds 1 to N. Default 1."),
  RETRY("STATUSES", "On a resume, run again what ended so: crashed,timeout."),
  JOBS("N", "Parallel runs. Default: the cores, but no more than one for each 512m of memory."),
  OUT("DIR", "The results folder; the same one resumes. Default: a new one under results/."),
  NOTE("TEXT", "Words to keep with the results.");

  private final String placeholder;
  private final String description;

  Setting(String placeholder, String description) {
    this.placeholder = placeholder;
    this.description = description;
  }

  /** What stands for the value in help. */
  public String placeholder() {
    return placeholder;
  }

  /** What the setting does. */
  public String description() {
    return description;
  }

  /** Whether it may be given several times. */
  public boolean repeats() {
    return this == PROBLEMS
        || this == WITH
        || this == WHERE
        || this == SOLVER
        || this == PROGRAM
        || this == PARAM
        || this == SOURCE
        || this == PLUGIN;
  }

  /** Whether a batch takes it. */
  public boolean isForBatches() {
    return compareTo(MOVE_TIME) < 0 || compareTo(SPRT_MODEL) > 0;
  }

  /** Whether a match takes it. */
  public boolean isForMatches() {
    return switch (this) {
      case PROBLEMS,
          ONLY,
          WHERE,
          BEST_KNOWN,
          TIME_LIMIT,
          NODE_LIMIT,
          TARGET,
          RANK_BY,
          TOTAL_TIME,
          SEEDS,
          RETRY ->
          false;
      default -> true;
    };
  }

  /** Whether several values of it, joined by bars, are each tried. */
  public boolean sweeps() {
    return this == TIME_LIMIT || this == NODE_LIMIT || this == MEMORY_LIMIT;
  }

  /** Whether it holds for the whole experiment, and so may not stand in one batch. */
  public boolean isGlobal() {
    return this == JOBS || this == OUT || this == NOTE || this == PLUGIN || this == RETRY;
  }

  /** The name that the user types, without dashes in front. */
  @Override
  public String toString() {
    return Names.typed(this);
  }
}
