package dev.gauntlet.experiment;

import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.settings.Setting;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * All that one {@code run} command is to do. Everything that can be checked before the first run
 * has been checked.
 *
 * @param name what to call a new results folder
 * @param batches the batches, in order
 * @param matches the matches, which follow the batches
 * @param machine the computer
 * @param jobs the runs that go on at once
 * @param out the results folder, if the user chose one
 * @param note the user's words
 * @param inputs the bytes of each file that it needs, by hash
 * @param plugins the hashes of the plug-ins' jars
 * @param retry the statuses whose runs are to be done again
 * @param notes what the user should know before the start
 * @param outputs the charts and tables to write after the report
 */
public record Experiment(
    String name,
    List<Batch> batches,
    List<Match> matches,
    Machine machine,
    int jobs,
    Optional<Path> out,
    String note,
    Map<String, byte[]> inputs,
    List<String> plugins,
    Set<Status> retry,
    List<String> notes,
    List<OutputEntry> outputs) {
  /** The solvers of its batches, and the players of its matches. */
  public List<Contender> contenders() {
    return Stream.concat(
            batches.stream().map(Batch::contenders), matches.stream().map(Match::players))
        .flatMap(List::stream)
        .toList();
  }

  /** The problem sets of its batches. */
  public List<InstanceSet<?>> sets() {
    return batches.stream().flatMap(batch -> batch.sets().stream()).distinct().toList();
  }

  /** The outside programs among its contenders. */
  public List<Program> programs() {
    return contenders().stream()
        .flatMap(
            contender ->
                contender instanceof Contender.OutsideProgram outside
                    ? Stream.of(outside.program())
                    : Stream.empty())
        .distinct()
        .toList();
  }

  /** Returns this experiment with other batches and matches, for another results folder. */
  public Experiment with(List<Batch> otherBatches, List<Match> otherMatches, Path otherOut) {
    return new Experiment(
        name,
        otherBatches,
        otherMatches,
        machine,
        jobs,
        Optional.of(otherOut),
        note,
        inputs,
        plugins,
        retry,
        notes,
        outputs);
  }

  /** Returns this experiment for another computer. */
  public Experiment on(Machine other) {
    return new Experiment(
        name, batches, matches, other, jobs, out, note, inputs, plugins, retry, notes, outputs);
  }

  /** Returns this experiment with the charts and tables that its file lists. */
  public Experiment writing(List<OutputEntry> entries) {
    return new Experiment(
        name, batches, matches, machine, jobs, out, note, inputs, plugins, retry, notes, entries);
  }

  /** Refuses an experiment in which one process must see every result as it comes. */
  public void requireDivisible() {
    String cause =
        "this needs one process to see every result, so it cannot be split into shards; give %s instead";
    for (Batch batch : batches) {
      if (batch.totalNanos().isPresent()) {
        throw batch
            .settings()
            .all(Setting.TOTAL_TIME)
            .get(0)
            .error(cause.formatted("--time-limit"));
      }
    }
    for (Match match : matches) {
      if (match.sprt().isPresent()) {
        throw match.settings().all(Setting.SPRT).get(0).error(cause.formatted("--games"));
      }
    }
  }
}
