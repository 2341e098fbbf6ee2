package dev.gauntlet.runner.batch;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Outcome;
import dev.gauntlet.api.StopCause;
import dev.gauntlet.capability.Attachment;
import dev.gauntlet.experiment.Status;
import dev.gauntlet.problems.Instance;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.results.Result;
import dev.gauntlet.results.RunRow;
import dev.gauntlet.results.folder.Answers;
import dev.gauntlet.results.folder.Rescoring;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.runner.progress.RunCounter;
import dev.gauntlet.runner.workers.ParallelJobs;
import dev.gauntlet.text.Names;
import dev.gauntlet.worker.protocol.Reply;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Judges the stored answers of a problem set again. It runs no solver. */
public final class Rescorer {
  private final ResultsFolder folder;
  private final InstanceSet<?> set;
  private final Queue<Rescoring.Judged> judged = new ConcurrentLinkedQueue<>();

  private Rescorer(ResultsFolder folder, InstanceSet<?> set) {
    this.folder = folder;
    this.set = set;
  }

  /**
   * Judges the answers that a folder has for a set.
   *
   * @param set the set with the options of the new judge
   * @throws InputException if the judge fails on an answer that had a verdict
   */
  public static List<Rescoring.Judged> judge(
      ResultsFolder folder, InstanceSet<?> set, int jobs, PrintWriter err, boolean onTerminal)
      throws IOException, InterruptedException {
    Rescorer rescorer = new Rescorer(folder, set);
    List<RunRow> rows = folder.runs().stream().filter(rescorer::isUpToTheJudge).toList();
    Queue<RunRow> open = new ConcurrentLinkedQueue<>(rows);
    try (Answers answers = folder.answers(rows.stream());
        RunCounter counter = new RunCounter(err, onTerminal, "answer")) {
      ParallelJobs.run(
          jobs,
          () -> {
            for (RunRow row = open.poll(); row != null; row = open.poll()) {
              Optional<String> answer;
              synchronized (answers) {
                answer = answers.find(row.id());
              }
              if (answer.isPresent()) {
                counter.count(rescorer.judge(row, answer.get()).hasAnswer());
              }
            }
          },
          () -> counter.show(1 - (double) open.size() / rows.size()));
    } finally {
      open.clear();
    }
    return List.copyOf(rescorer.judged);
  }

  /** A tester refuses an answer while the program runs, so its refusal cannot be tested again. */
  private boolean isUpToTheJudge(RunRow row) {
    return row.key().instance().isIn(set.source())
        && switch (row.result().status()) {
          case OK, JUDGE_FAILED -> true;
          case INVALID, GAVE_UP -> !set.hasTester();
          default -> false;
        };
  }

  private Result judge(RunRow row, String answer) {
    Result before = row.result();
    Outcome<String> outcome =
        (before.proven() ? Outcome.optimal(answer) : Outcome.of(answer))
            .withMessage(before.hasAnswer() ? before.message() : "");
    if (!before.proven() && !Double.isNaN(before.bound())) {
      outcome = outcome.withBound(before.bound());
    }
    Reply reply =
        new Reply(
            Reply.Ending.RETURNED,
            outcome,
            before.stoppedBy().orElse(StopCause.DONE),
            row.cost(),
            row.cost().wallMs(),
            Map.of(),
            List.of());
    Map<String, Double> metrics = new LinkedHashMap<>();
    List<Attachment> pictures = new ArrayList<>();
    Result result =
        RunGrader.verdict(
            new Instance(set, row.key().instance().number(), row.bestKnown()),
            answer,
            reply,
            metrics,
            pictures::add);
    if (result.status() == Status.JUDGE_FAILED && before.status() != Status.JUDGE_FAILED) {
      throw new InputException(
              "nothing was changed, because the judge failed on %s: %s"
                  .formatted(Names.shortened(row.name()), result.message()))
          .at(folder.path().toString());
    }
    judged.add(new Rescoring.Judged(row, result, metrics, pictures));
    return result;
  }
}
