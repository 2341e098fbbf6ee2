package dev.gauntlet.results;

/**
 * The time, nodes and memory that a run used. A number that is unknown is NaN.
 *
 * @param nodes the nodes that the solver counted
 * @param wallMs wall time
 * @param cpuMs CPU time of the solver's thread
 * @param setupMs the worker's set-up, on its first run only
 * @param peakMb a bound on the heap in use
 */
public record Cost(double nodes, double wallMs, double cpuMs, double setupMs, double peakMb) {
  /** Returns this cost with the set-up time of a worker's first run. */
  public Cost withSetup(double setupMs) {
    return new Cost(nodes, wallMs, cpuMs, setupMs, peakMb);
  }
}
