package dev.gauntlet.api;

import java.util.List;

/**
 * The kind of algorithm that a solver is. The family gives a solver its row when problem sets of
 * several domains are compared, and its colour in charts. A plug-in may use one of the constants or
 * name a family of its own.
 *
 * @param name what tables and charts call the family
 */
public record AlgorithmFamily(String name) {
  /** Searches that expand states in the order of their cost from the start, with no estimate. */
  public static final AlgorithmFamily BFS = new AlgorithmFamily("BFS");

  /** Exact searches from both ends that meet in the middle. */
  public static final AlgorithmFamily BIDIRECTIONAL = new AlgorithmFamily("bidirectional");

  /** Iterative deepening: depth-first searches under a rising limit, until there is a proof. */
  public static final AlgorithmFamily IDA_STAR = new AlgorithmFamily("IDA*");

  /** Best-first searches, which store their frontier and expand its most promising node. */
  public static final AlgorithmFamily A_STAR = new AlgorithmFamily("A*");

  /** Lookahead to a horizon, whose values are backed up to choose one move. */
  public static final AlgorithmFamily MINIMAX = new AlgorithmFamily("minimax");

  /** Random changes that are accepted by the Metropolis rule at a temperature. */
  public static final AlgorithmFamily ANNEALING = new AlgorithmFamily("annealing");

  /** Breadth-first searches that keep only the best states of each layer. */
  public static final AlgorithmFamily BEAM = new AlgorithmFamily("beam");

  /** Depth-first branch and bound. */
  public static final AlgorithmFamily BRANCH_AND_BOUND = new AlgorithmFamily("branch and bound");

  /** Enumeration of all answers. */
  public static final AlgorithmFamily EXHAUSTIVE = new AlgorithmFamily("exhaustive");

  /** Rules that take the step that looks best now. */
  public static final AlgorithmFamily GREEDY = new AlgorithmFamily("greedy");

  /** Improvement of whole answers by other means than annealing, such as tabu search. */
  public static final AlgorithmFamily LOCAL_SEARCH = new AlgorithmFamily("local search");

  /** Random choices, and searches that are guided by random samples. */
  public static final AlgorithmFamily MONTE_CARLO = new AlgorithmFamily("Monte Carlo");

  /** The family of programs, and of solvers that declare none. */
  public static final AlgorithmFamily OTHER = new AlgorithmFamily("other");

  /** The six families that reports compare side by side, in the order of their rows. */
  public static final List<AlgorithmFamily> CLASSIC =
      List.of(BFS, BIDIRECTIONAL, IDA_STAR, A_STAR, MINIMAX, ANNEALING);
}
