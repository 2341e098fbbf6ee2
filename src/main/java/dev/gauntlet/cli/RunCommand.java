package dev.gauntlet.cli;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.launch.Invocation;
import dev.gauntlet.launch.Launcher;
import dev.gauntlet.results.folder.ResultsFolder;
import dev.gauntlet.settings.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "run",
    description = "Run an experiment, or the batch that the flags describe; then report.",
    footer =
        "  gauntlet run --problems slide/graded --solver a-star --solver 'beam:width=30|300' --time-limit 1s")
final class RunCommand extends ExperimentCommand {
  @Option(
      names = Invocation.REPLACE,
      paramLabel = "LABEL",
      description =
          "Run a changed solver again in the folder of --out. Its old rows move to earlier/ there. Repeatable.")
  private List<String> replaced = new ArrayList<>();

  RunCommand() {
    super(Setting.Trait.BATCH);
  }

  @Override
  void prepareFolder(Launcher launcher) throws IOException {
    if (!replaced.isEmpty()) {
      Path aside = launcher.setAside(replaced);
      String labels =
          ResultsFolder.read(aside).runs().stream()
              .map(run -> run.key().solver())
              .distinct()
              .collect(joining(", "));
      note("the old rows of %s are now the results folder %s".formatted(labels, aside));
    }
  }
}
