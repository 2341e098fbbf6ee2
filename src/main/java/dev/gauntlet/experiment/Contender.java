package dev.gauntlet.experiment;

import dev.gauntlet.api.Options;
import java.util.List;

/**
 * A solver as it is entered in a batch or a match: with one choice of options, and with its limits.
 */
public sealed interface Contender {
  /** What the results call it. */
  String label();

  /** What each of its runs may use. */
  Limits limits();

  /** Everything that shapes its results. A resume must find it unchanged. */
  SolverDefinition definition();

  /**
   * A built-in solver or a plug-in, which runs in a worker.
   *
   * @param options the options that the user gave, with the paths of files made absolute
   * @param plugins the hashes of the jars that its workers load
   */
  record JavaSolver(
      String label,
      Options options,
      Limits limits,
      SolverDefinition definition,
      List<String> plugins)
      implements Contender {
    /** The name under which the solver is registered. */
    public String name() {
      return definition.solverName().orElseThrow();
    }
  }

  /** An outside program, which runs under a supervisor. */
  record OutsideProgram(String label, Program program, Limits limits, SolverDefinition definition)
      implements Contender {}
}
