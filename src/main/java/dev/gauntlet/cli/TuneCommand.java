package dev.gauntlet.cli;

import dev.gauntlet.analysis.Measure;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.experiment.plan.Planner;
import dev.gauntlet.report.Report;
import dev.gauntlet.report.table.ComparisonTable;
import dev.gauntlet.results.folder.FolderLock;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.stats.Conclusion;
import dev.gauntlet.tune.Confirmation;
import dev.gauntlet.tune.Tuner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "tune",
    description =
        "Race the settings of one solver or program within --total-time (default 1min), and confirm the winner against the default. Values are lists a|b, ranges 1..9 or log ranges 1..1000:log.",
    footer =
        "  gauntlet tune --problems slide/graded --solver 'beam:width=1..3000:log' --time-limit 20ms")
final class TuneCommand extends Subcommand {

  @Option(
      names = "--candidates",
      paramLabel = "N",
      description = "The most settings to try. Default 12.")
  private String candidates = "12";

  @Option(
      names = "--train",
      paramLabel = "SHARE",
      description = "The share of the instances or openings to race on. Default 0.6.")
  private String share = "0.6";

  @Mixin private MeasureChoice choice;

  TuneCommand() {
    super(Setting.with(Setting.Trait.TUNE).toArray(Setting[]::new));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder =
        settings()
            .find(Setting.OUT)
            .map(SettingValue::path)
            .orElseGet(
                () ->
                    IntStream.iterate(1, number -> number + 1)
                        .mapToObj(number -> FolderLock.DEFAULT_PARENT.resolve("tune-" + number))
                        .filter(Files::notExists)
                        .findFirst()
                        .orElseThrow());
    Planner.inputsOf(Stream.of(settings())).requireOther(folder);
    Tuner.Choices choices =
        new Tuner.Choices(
            Parameter.integer("--candidates", 2, 1000, "").parse(candidates),
            Parameter.decimal("--train", 0.01, 0.99, "").parse(share),
            choice.measure().orElse(Measure.RELATIVE));
    Tuner tuner = new Tuner(settings(), choices, registry(), folder, Shell.command(arguments()));
    err().println("Tuning into " + folder + "; the same --out resumes.");
    Confirmation result = tuner.tune(err()::println);
    out().println("The winner against the default, on what the race has not touched:");
    out()
        .println(
            result
                .comparison()
                .map(each -> "\n" + new ComparisonTable(each, Map.of()).titled().text())
                .orElseGet(() -> new Report(result.analysis()).text()));
    out()
        .println(
            result.isDefaultKept()
                ? "It lost to the default, so keep that:"
                : result.conclusion() == Conclusion.BETTER
                    ? "It is confirmed:"
                    : "It is not confirmed to be better than the default:");
    out().println(result.flags());
    return 0;
  }
}
