package dev.gauntlet.tune;

import dev.gauntlet.report.display.DisplayTable;
import dev.gauntlet.report.display.TitledTables;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.text.Numbers;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * The end of a tuning, for the user: which options matter, the test of the winner, and the flags to
 * use.
 */
public final class TuningResult {
  private final TunedSolver solver;
  private final Findings findings;
  private final Optional<Confirmation> confirmation;

  TuningResult(TunedSolver solver, Findings findings, Optional<Confirmation> confirmation) {
    this.solver = solver;
    this.findings = findings;
    this.confirmation = confirmation;
  }

  /** Writes the charts into a folder, and returns their PNG files. */
  public List<Path> writeCharts(Path folder, Consumer<String> notes) {
    return TuningCharts.write(solver, findings, folder, notes);
  }

  /** The table of the options, and those of the confirmation. */
  public String tables() {
    return options().text()
        + confirmation
            .map(
                test ->
                    "\nThe winner against the baseline, on %s that the search has not used:\n\n%s"
                        .formatted(test.untouched(), test.tables()))
            .orElse("");
  }

  private TitledTables options() {
    double[] effects =
        IntStream.range(0, findings.dimensions().size()).mapToDouble(findings::effect).toArray();
    double sum = DoubleStream.of(effects).sum();
    List<Integer> axes =
        IntStream.range(0, effects.length)
            .boxed()
            .sorted(Comparator.comparingDouble(axis -> -effects[axis]))
            .toList();
    List<Findings.Result> results = findings.results();
    return new TitledTables(
        "%s in %s"
            .formatted(
                Numbers.counted(
                    results.stream().map(Findings.Result::candidate).distinct().count(), "setting"),
                Numbers.counted(
                    results.get(results.size() - 1).runs(),
                    findings.runsPerStep() == 1 ? "run" : "game")),
        List.of(
            DisplayTable.of(
                DisplayTable.words("option", axes, axis -> findings.dimensions().get(axis).key()),
                DisplayTable.numbers(
                    "baseline", axes, axis -> solver.baselineValues().values().get(axis)),
                DisplayTable.numbers("winner", axes, axis -> findings.winner().values().get(axis)),
                DisplayTable.numbers("effect", axes, axis -> Numbers.significant(effects[axis], 2)),
                DisplayTable.numbers(
                    "importance %",
                    axes,
                    axis -> sum > 0 ? Long.toString(Math.round(100 * effects[axis] / sum)) : "-"))),
        List.of(
            "The effect is the model's estimate of how far one option moves the %s, with the others at the winner's values."
                .formatted(findings.measured().axisTitle())),
        List.of());
  }

  /** The conclusion, and then a line with the flags to use. */
  public String advice() {
    String winner = solver.flags(findings.winner());
    if (solver.isBaseline(findings.winner())) {
      return "The search found nothing better than the baseline:\n" + winner;
    }
    if (confirmation.isEmpty()) {
      return "The winner is not confirmed, because the budget left no room for the test:\n"
          + winner;
    }
    if (confirmation.get().hasLost()) {
      return "The winner was behind the baseline in the test, so keep the baseline:\n"
          + solver.baselineFlags();
    }
    return (confirmation.get().conclusion() == Conclusion.BETTER
            ? "The winner is confirmed:\n"
            : "The winner is not confirmed to be better than the baseline:\n")
        + winner;
  }
}
