package dev.gauntlet.experiment;

import dev.gauntlet.text.Names;

/** The settings of a batch. Each is both a flag and a key of an experiment file. */
public enum Key {
  DOMAIN("D", "The kind of problem. A bundled set needs none."),
  PROBLEMS("P", "A file, a folder (in natural order) or a bundled set. Repeatable."),
  WITH("KEY=VALUE", "An option of the domain. Repeatable."),
  ONLY("PLACES", "Instances by their place in the set, from 1: 1-100,250."),
  WHERE("FEATURE=A|B", "Instances by feature: 'size=3x3|3x4'. Repeatable."),
  BEST_KNOWN("CSV", "Reference scores: a column for the place or name, and one for the value."),
  SOLVER(
      "[LABEL=]NAME[:KEY=VALUE,...]", "A solver. Repeatable. 'width=300|3000' sweeps an option."),
  TIME_LIMIT("TIME", "Wall time for a run: 50ms. Default 10s, or 1h beside a node limit. Sweeps."),
  NODE_LIMIT("COUNT", "Nodes for a run: 5M. Sweeps."),
  MEMORY_LIMIT("SIZE", "Heap for a run: 2g. Default: half the memory, split by core. Sweeps."),
  SETUP_LIMIT("TIME", "Wall time for a solver to build its shared tables. Default 5min."),
  TARGET("SCORE", "End a run at this score: a number, or best-known."),
  TOTAL_TIME("TIME", "Wall time for the whole batch, for each solver, spent in rounds."),
  SEEDS("N", "Run with the seeds 1 to N. Default 1."),
  JOBS("N", "Parallel runs. Default: the cores."),
  OUT("DIR", "The results folder; the same one resumes. Default: a new one under results/."),
  NOTE("TEXT", "Words to keep with the results.");

  private final String placeholder;
  private final String description;

  Key(String placeholder, String description) {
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
    return this == PROBLEMS || this == WITH || this == WHERE || this == SOLVER;
  }

  /** Whether several values of it, joined by bars, are each tried. */
  boolean sweeps() {
    return this == TIME_LIMIT || this == NODE_LIMIT || this == MEMORY_LIMIT;
  }

  /** Whether it holds for the whole experiment, and so may not stand in one batch. */
  boolean isGlobal() {
    return this == JOBS || this == OUT || this == NOTE;
  }

  /** The name that the user types, without dashes in front. */
  @Override
  public String toString() {
    return Names.typed(this);
  }
}
