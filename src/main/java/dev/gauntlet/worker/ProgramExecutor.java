package dev.gauntlet.worker;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.process.Commands;
import dev.gauntlet.process.ExitStatus;
import dev.gauntlet.results.Cost;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.TempFolder;
import dev.gauntlet.worker.protocol.Reply;
import dev.gauntlet.worker.protocol.Task;
import dev.gauntlet.worker.protocol.WorkerSetup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/**
 * Does tasks with an outside program. It gets the instance on standard input and a working folder
 * of its own, and prints its answer. Lines {@code name = value} on standard error are its own
 * account of the run.
 *
 * @param <I> the instance type
 */
final class ProgramExecutor<I> implements TaskExecutor {
  private static final Pattern REPORT =
      Pattern.compile(
          "(?im)^\\h*([a-z_][\\w.-]{0,63})\\h*=\\h*(true|false|[-+]?\\d*\\.?\\d+(?:e[-+]?\\d{1,2})?)\\h*$");
  private static final Set<String> CLAIMS = Set.of("proven", "optimal", "unsolvable", "bound");
  private static final int MOST_METRICS = 100;

  private final Domain<I, ?> domain;
  private final WorkerSetup briefing;
  private final List<InstanceSet<I>> sets;
  private final Path home;

  ProgramExecutor(Domain<I, ?> domain, WorkerSetup briefing) throws IOException {
    this.domain = domain;
    this.briefing = briefing;
    sets =
        briefing.sets().stream()
            .map(part -> InstanceSet.fromCopies(domain, part.source(), briefing.inputs()))
            .toList();
    ChildProcesses.found();
    home = ChildProcesses.home();
  }

  @Override
  public Reply solve(Task task) throws InterruptedException {
    InstanceSet<I> set = sets.get(task.set());
    I instance = Capabilities.of(domain).forSolver(set.instance(task.place()));
    String text = domain.instanceText(instance);
    try (TempFolder folder = new TempFolder(home)) {
      Path input =
          Files.write(
              folder.path().resolve("input.txt"),
              Bytes.fromText(
                  Capabilities.of(domain).isVerbatim() || text.endsWith("\n")
                      ? text
                      : text + "\n"));
      Map<String, String> values =
          Map.of(
              "input",
              input.toString(),
              "seed",
              Integer.toString(task.seed()),
              "time_limit_ms",
              Long.toString(Math.max(1, task.timeNanos() / 1_000_000)),
              "node_limit",
              Long.toString(task.nodes()));
      ProcessBuilder builder =
          new ProcessBuilder(
                  Commands.fill(Capabilities.of(domain).wrap(instance, briefing.command()), values))
              .directory(folder.path().toFile())
              .redirectInput(input.toFile());
      Execution run = new Execution(builder, task.timeNanos(), briefing.memoryBytes());
      if (!run.errors.isEmpty()) {
        System.err.print(
            "["
                + set.source().name()
                + " "
                + task.place()
                + ", seed "
                + task.seed()
                + "]\n"
                + run.errors.stripTrailing()
                + "\n");
      }
      return reply(instance, run);
    } catch (IOException e) {
      return Reply.failure(Reply.Ending.FAILED, ErrorMessages.cause(e), Double.NaN);
    }
  }

  private Reply reply(I instance, Execution run) {
    Map<String, Double> reported = reported(run.errors);
    double nodes = requireNonNullElse(reported.remove("nodes"), Double.NaN);
    Cost cost =
        new Cost(
            nodes < 0 ? Double.NaN : nodes,
            run.cost.wallMs(),
            run.cost.cpuMs(),
            Double.NaN,
            run.cost.peakMb());
    Optional<String> fault = fault(run);
    Outcome<String> outcome =
        fault.isPresent() || run.stopCause != StopCause.DONE
            ? Outcome.<String>none().withMessage(fault.orElse(""))
            : outcome(
                reported,
                () ->
                    Capabilities.of(domain)
                        .answerOf(instance, Bytes.toText(run.output), run.errors));
    reported.keySet().removeAll(CLAIMS);
    return new Reply(
        fault.isPresent() ? Reply.Ending.FAILED : Reply.Ending.RETURNED,
        outcome,
        run.stopCause,
        cost,
        reported,
        List.of());
  }

  private static Optional<String> fault(Execution run) {
    if (run.output.length > Execution.MOST_OUTPUT_BYTES) {
      return Optional.of(
          "it was killed for printing more than "
              + (Execution.MOST_OUTPUT_BYTES >> 20)
              + " MB of output");
    }
    return run.exitValue != 0 && run.stopCause == StopCause.DONE
        ? Optional.of(
            "it ended with " + ExitStatus.of(run.exitValue) + ExitStatus.afterPrinting(run.errors))
        : Optional.empty();
  }

  private static Map<String, Double> reported(String errors) {
    Map<String, Double> values = new LinkedHashMap<>();
    REPORT
        .matcher(errors)
        .results()
        .forEach(
            line -> {
              String name = line.group(1).toLowerCase(Locale.ROOT);
              String value = line.group(2).toLowerCase(Locale.ROOT);
              if (!name.equals("score")
                  && (values.size() < MOST_METRICS || values.containsKey(name))) {
                values.put(
                    name,
                    value.equals("true")
                        ? 1
                        : value.equals("false") ? 0 : Double.parseDouble(value));
              }
            });
    return values;
  }

  /** The answer, with the claims that were reported. */
  private static Outcome<String> outcome(Map<String, Double> reported, Supplier<String> answer) {
    Predicate<String> claims = name -> reported.getOrDefault(name, 0.0) != 0;
    boolean proven = claims.test("proven") || claims.test("optimal");
    Outcome<String> outcome =
        claims.test("unsolvable")
            ? Outcome.unsolvable("")
            : proven ? Outcome.optimal(answer.get()) : Outcome.of(answer.get());
    Double bound = reported.get("bound");
    return bound == null ? outcome : outcome.withBound(bound);
  }
}
