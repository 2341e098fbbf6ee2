package dev.gauntlet.cli;

import dev.gauntlet.analysis.Comparison;
import dev.gauntlet.analysis.Measure;
import dev.gauntlet.analysis.Study;
import dev.gauntlet.analysis.Tournament;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.experiment.Key;
import dev.gauntlet.experiment.Value;
import dev.gauntlet.report.Chapter;
import dev.gauntlet.report.ComparisonTable;
import dev.gauntlet.results.FolderClaim;
import dev.gauntlet.tune.Tuner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "tune",
    description =
        "Race the settings of one solver or program within --total-time (default 1min), and confirm the winner against the default. Values are lists a|b, ranges 1..9 or log ranges 1..1000:log.",
    footer =
        "  gauntlet tune --problems slide/graded --solver 'beam:width=1..3000:log' --time-limit 20ms --total-time 20s")
final class TuneCommand extends Subcommand {
  private static final Set<Key> UNUSED =
      EnumSet.of(Key.GAMES, Key.AGAINST_ALL, Key.SPRT, Key.SPRT_MODEL, Key.SEEDS, Key.RETRY);

  @Option(
      names = "--candidates",
      paramLabel = "N",
      description = "The most settings to try. Default 12.")
  private String candidates = "12";

  @Option(
      names = "--train",
      paramLabel = "SHARE",
      description = "The share of the instances to race on. Default 0.6.")
  private String share = "0.6";

  @Option(
      names = "--metric",
      paramLabel = "NAME",
      description = "A column or metric to lower. Default: violations, then score, then time.")
  private String metric = "";

  TuneCommand() {
    super(Stream.of(Key.values()).filter(key -> !UNUSED.contains(key)).toArray(Key[]::new));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path folder =
        settings()
            .find(Key.OUT)
            .map(Value::path)
            .orElseGet(
                () ->
                    IntStream.iterate(1, number -> number + 1)
                        .mapToObj(number -> FolderClaim.DEFAULT_PARENT.resolve("tune-" + number))
                        .filter(Files::notExists)
                        .findFirst()
                        .orElseThrow());
    Measure measure = new Measure(metric, false);
    Tuner tuner =
        new Tuner(
            settings(),
            registry(),
            folder,
            Shell.command(arguments()),
            measure,
            Parameter.decimal("--train", 0.01, 0.99, "").parse(share));
    err()
        .println(
            "Tuning into "
                + folder
                + "; the same --out resumes. Workers' set-up, a second or so for each candidate and round, comes on top of the total time.");
    String winner =
        tuner.tune(
            Parameter.integer("--candidates", 2, 1000, "").parse(candidates), err()::println);
    Study study = Study.of(List.of(tuner.confirmation()), registry());
    List<Comparison> comparisons =
        study.rankings().isEmpty() ? List.of() : Comparison.of(study, tuner.baseline(), measure);
    List<Chapter> chapters =
        comparisons.isEmpty()
            ? Chapter.of(study)
            : List.of(new ComparisonTable(comparisons.get(0), Map.of()));
    out().println("The winner against the default, on what the race has not touched:\n");
    chapters.forEach(chapter -> out().println(chapter.text()));
    int verdict =
        comparisons.isEmpty()
            ? verdict(study.tournaments().get(0), tuner.baseline())
            : comparisons.get(0).findings().get(0).verdict();
    out()
        .println(
            verdict > 0
                ? "It is confirmed:"
                : verdict == 0
                    ? "It is not confirmed to be better than the default:"
                    : "It is worse than the default, so keep that:");
    out().println(verdict < 0 ? tuner.defaultFlags() : winner);
    return 0;
  }

  private static int verdict(Tournament match, String baseline) {
    Tournament.Standing winner =
        match.standings().stream()
            .filter(standing -> !standing.player().equals(baseline))
            .findFirst()
            .orElseThrow();
    return winner.lowElo() > 0 ? 1 : winner.highElo() < 0 ? -1 : 0;
  }
}
