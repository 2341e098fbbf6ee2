package dev.gauntlet.cli;

import dev.gauntlet.analysis.Measure;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.experiment.plan.SolverSpec;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.tune.Tuner;
import dev.gauntlet.tune.TuningRequest;
import dev.gauntlet.tune.TuningResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tune",
    description =
        "Search for the best option values of one solver or program within --total-time (default 1min), and confirm the winner against your present values. Values are lists a|b, ranges 1..9 or log ranges 1..1000:log.",
    footer = {
      "  gauntlet tune --problems slide/graded --solver beam --time-limit 20ms",
      "  gauntlet tune gauntlet.toml --param 'mine:heat=1..1000:log' --start mine:heat=50"
    })
final class TuneCommand extends Subcommand {
  @Parameters(
      paramLabel = "EXPERIMENT",
      arity = "0..1",
      description =
          "A TOML file with one batch or match. Flags override it. Default: gauntlet.toml, unless --problems or --domain is given.")
  private Optional<String> file = Optional.empty();

  @Option(
      names = "--start",
      paramLabel = "LABEL:KEY=VALUE",
      description = "Your present value of an option, for the baseline. Repeatable.")
  private List<String> starts = new ArrayList<>();

  @Option(
      names = "--runs",
      paramLabel = "N",
      description =
          "The most runs or games. With no --total-time, the tuning then has no time limit.")
  private Optional<String> runs = Optional.empty();

  @Option(
      names = "--candidates",
      paramLabel = "N",
      description = "The most settings to try. Default: no limit.")
  private Optional<String> candidates = Optional.empty();

  @Option(
      names = "--train",
      paramLabel = "SHARE",
      description = "The share of the instances or openings to search on. Default 0.6.")
  private String share = "0.6";

  @Option(names = "--no-report", description = "Print the result, but write no charts.")
  private boolean skipsCharts;

  @Mixin private MeasureChoice choice;

  TuneCommand() {
    super(Setting.with(Setting.Trait.TUNE).toArray(Setting[]::new));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Optional<String> experiment = file.or(() -> ExperimentCommand.defaultFile(settings()));
    Settings settings = experiment.map(name -> onlyPart(name, settings())).orElse(settings());
    Path folder =
        settings().find(Setting.OUT).map(SettingValue::path).orElseGet(TuneCommand::newFolder);
    Planner.inputsOf(Stream.of(settings)).requireOther(folder);
    TuningRequest request =
        new TuningRequest(
            settings,
            experiment.map(this::solversIn).orElse(List.of()),
            starts,
            choice
                .measure()
                .or(() -> settings.find(Setting.RANK_BY).map(value -> value.as(Measure::parse)))
                .orElse(Measure.RELATIVE),
            Parameter.decimal("--train", 0.01, 0.99, "").parse(share),
            candidates
                .map(Parameter.integer("--candidates", 2, 1000, "")::parse)
                .orElse(Integer.MAX_VALUE),
            runs.stream()
                .mapToLong(Parameter.integer("--runs", 4, 10_000_000, "")::parse)
                .findFirst(),
            folder,
            Shell.command(arguments()));
    err().println("Tuning into " + folder + "; the same --out resumes.");
    TuningResult result = Tuner.tune(request, registry(), err()::println);
    out().println("\n" + result.tables());
    out().flush();
    if (!skipsCharts) {
      result.writeCharts(folder, this::note).forEach(chart -> out().println("Chart: " + chart));
    }
    out().println(result.advice());
    return 0;
  }

  private static Settings onlyPart(String experiment, Settings flags) {
    List<Settings> parts = Planner.settingsOf(experiment, flags);
    if (parts.size() != 1) {
      throw new InputException("tune takes an experiment with one batch or one match")
          .at(experiment);
    }
    return parts.get(0);
  }

  /** A file may leave its solver to the flags. */
  private List<SolverSpec> solversIn(String experiment) {
    try {
      return SolverSpec.of(
          onlyPart(
              experiment, settings().only(key -> key != Setting.SOLVER && key != Setting.PARAM)));
    } catch (InputException e) {
      return List.of();
    }
  }

  private static Path newFolder() {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> FolderLock.DEFAULT_PARENT.resolve("tune-" + number))
        .filter(Files::notExists)
        .findFirst()
        .orElseThrow();
  }
}
