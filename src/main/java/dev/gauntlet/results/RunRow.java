package dev.gauntlet.results;

/**
 * A row of {@code runs.csv}. A number that is unknown is NaN.
 *
 * @param id the id that the other files use
 * @param key which run it is
 * @param name the instance's name
 * @param timeLimitMs the wall time allowed
 * @param nodeLimit the nodes allowed
 * @param host the computer
 * @param bestKnown the instance's best-known score
 * @param result how it came out
 * @param cost what it took
 */
public record RunRow(
    String id,
    RunKey key,
    String name,
    double timeLimitMs,
    double nodeLimit,
    String host,
    double bestKnown,
    Result result,
    Cost cost) {
  public RunRow withResult(Result other) {
    return new RunRow(id, key, name, timeLimitMs, nodeLimit, host, bestKnown, other, cost);
  }

  /** Returns this row with other scores. */
  public RunRow withScores(double score, double bound, double bestKnownScore) {
    return new RunRow(
        id,
        key,
        name,
        timeLimitMs,
        nodeLimit,
        host,
        bestKnownScore,
        new Result(
            result.status(),
            result.stoppedBy(),
            result.violations(),
            score,
            bound,
            result.proven(),
            result.message()),
        cost);
  }
}
