package dev.gauntlet.worker.protocol;

import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.results.Cost;
import dev.gauntlet.results.CostColumn;
import dev.gauntlet.results.Improvement;
import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.List;
import java.util.Map;

/**
 * The result of a task, before the judge has seen it.
 *
 * @param ending how the call of the solver ended
 * @param outcome what the solver returned, with its answer as text; after a failure, only a message
 * @param stopCause what stopped the run's budget
 * @param cost what the run took
 * @param chargedMs the wall time minus any delay after the limit that the solver did not cause
 * @param metrics what the solver recorded
 * @param trace the improvements that the solver reported
 */
public record Reply(
    Ending ending,
    Outcome<String> outcome,
    StopCause stopCause,
    Cost cost,
    double chargedMs,
    Map<String, Double> metrics,
    List<Improvement> trace) {
  /** How a run ended. */
  public enum Ending {
    RETURNED,
    /** The run was killed because it ran past its time limit. */
    OVERRAN,
    OUT_OF_MEMORY,
    CRASHED,
    /** A tester refused what the program did. */
    REFUSED,
    /** A tester failed. */
    JUDGE_FAILED
  }

  /** Makes the reply for a failure. No cost is known except the wall time, which may be NaN. */
  public static Reply failure(Ending ending, String message, double wallMs) {
    return timed(ending, Outcome.<String>none().withMessage(message), wallMs);
  }

  /** Makes the reply for an outcome. No cost is known except the wall time. */
  public static Reply of(Outcome<String> outcome, double wallMs) {
    return timed(Ending.RETURNED, outcome, wallMs);
  }

  private static Reply timed(Ending ending, Outcome<String> outcome, double wallMs) {
    Cost cost = Cost.UNKNOWN.with(CostColumn.WALL_MS, wallMs);
    return new Reply(ending, outcome, StopCause.DONE, cost, wallMs, Map.of(), List.of());
  }

  public void writeTo(DataOutput out) throws IOException {
    out.writeUTF(ending.name());
    out.writeUTF(outcome.claim().name());
    Wire.writeAll(out, outcome.answer().stream().toList(), answer -> Wire.writeText(out, answer));
    Wire.writeOptional(out, outcome.bound());
    Wire.writeText(out, outcome.message());
    out.writeUTF(stopCause.name());
    Wire.writeAll(out, CostColumn.ALL, column -> out.writeDouble(cost.get(column)));
    out.writeDouble(chargedMs);
    Wire.writeMap(out, metrics, out::writeDouble);
    Wire.writeAll(
        out,
        trace,
        step -> {
          out.writeLong(step.nanos());
          out.writeLong((long) step.nodes()); // A worker always counts nodes.
          out.writeDouble(step.score());
        });
  }

  public static Reply readFrom(DataInput in) throws IOException {
    return new Reply(
        Ending.valueOf(in.readUTF()),
        readOutcome(in),
        StopCause.valueOf(in.readUTF()),
        readCost(in),
        in.readDouble(),
        Wire.readMap(in, in::readDouble),
        Wire.readAll(in, () -> new Improvement(in.readLong(), in.readLong(), in.readDouble())));
  }

  @SuppressWarnings("EnumOrdinal") // The values are in the order of the columns.
  private static Cost readCost(DataInput in) throws IOException {
    List<Double> values = Wire.readAll(in, in::readDouble);
    return Cost.of(column -> values.get(column.ordinal()));
  }

  private static Outcome<String> readOutcome(DataInput in) throws IOException {
    Outcome.Claim claim = Outcome.Claim.valueOf(in.readUTF());
    List<String> answer = Wire.readAll(in, () -> Wire.readText(in));
    double bound = Wire.readOptional(in).orElse(Double.NaN);
    Outcome<String> outcome =
        switch (claim) {
          case NONE -> answer.isEmpty() ? Outcome.none() : Outcome.of(answer.get(0));
          case OPTIMAL -> Outcome.optimal(answer.get(0));
          case UNSOLVABLE -> Outcome.unsolvable("");
          case BOUNDED -> Outcome.bounded(bound);
        };
    return (Double.isFinite(bound) ? outcome.withBound(bound) : outcome)
        .withMessage(Wire.readText(in));
  }
}
