package dev.gauntlet.cli;

import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Sense;
import dev.gauntlet.contest.ContestExperiment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Quantity;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "init",
    description =
        "Write gauntlet.toml for the contest in this folder. After that, 'gauntlet run' needs no flags.",
    footer = "  gauntlet init --sense min --time-limit 2s")
final class InitCommand extends Subcommand {
  @Parameters(
      paramLabel = "SOURCE",
      arity = "0..1",
      description =
          "The solver's source file. Default: main.cpp or the like, or else the newest source file.")
  private Optional<Path> solver = Optional.empty();

  @Option(
      names = "--sense",
      paramLabel = "min|max",
      description = "Whether a lower or a higher score is better. Default max.")
  private Optional<String> sense = Optional.empty();

  InitCommand() {
    super(Setting.TIME_LIMIT);
  }

  @Override
  public Integer call() throws IOException {
    Path file = Path.of(ExperimentCommand.DEFAULT_FILE);
    if (Files.exists(file)) {
      throw new InputException("this file exists already; edit it, or delete it to start again")
          .at(file.toString());
    }
    Path here = Path.of("").toAbsolutePath();
    ContestExperiment experiment =
        new ContestExperiment(
            here,
            solver.map(source -> here.relativize(here.resolve(source).normalize())),
            sense.map(name -> Names.find("sense", name, List.of(Sense.values()), Names::typed)),
            Quantity.TIME.exact(settings().amount(Setting.TIME_LIMIT)));
    experiment.write(file);
    experiment.findings().forEach(out()::println);
    out().println("Wrote " + file + ". Now try: gauntlet run");
    return 0;
  }
}
