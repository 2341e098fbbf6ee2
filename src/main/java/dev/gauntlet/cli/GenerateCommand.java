package dev.gauntlet.cli;

import dev.gauntlet.api.Generator;
import dev.gauntlet.api.InputException;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.output.OutputFile;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.AtomicFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "generate",
    description = "Make a problem file. The same options, count and seed give the same file.",
    footer = "  gauntlet generate slide --count 200 --seed 7 --out boards.txt")
final class GenerateCommand extends Subcommand {
  private static final int MAX_INSTANCES = 1_000_000;

  @Parameters(paramLabel = "DOMAIN", description = "The kind of problem.")
  private String domain = "";

  @Option(
      names = "--count",
      paramLabel = "N",
      description = "The instances to make. The default depends on the domain.")
  private Optional<Integer> wanted = Optional.empty();

  @Option(names = "--seed", paramLabel = "N", description = "The seed. Default 1.")
  private long seed = 1;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "A new file to write. Default: standard output.")
  private Optional<Path> destination = Optional.empty();

  GenerateCommand() {
    super(Setting.WITH);
  }

  @Override
  public Integer call() throws IOException {
    Generator generator =
        Capabilities.of(registry().domain(domain))
            .generator()
            .orElseThrow(() -> new InputException("the domain " + domain + " has no generator"));
    int count = wanted.orElse(generator.defaultCount());
    if (count < 1 || count > MAX_INSTANCES) {
      throw new InputException("must be from 1 to " + MAX_INSTANCES).at("--count");
    }
    String text =
        generator.generate(
            Assignment.options(settings().all(Setting.WITH), generator.parameters()), count, seed);
    if (destination.isEmpty()) {
      out().print(text);
      return 0;
    }
    OutputFile.create(destination.get(), AtomicFile.Content.of(text));
    return 0;
  }
}
