package dev.gauntlet.cli;

import dev.gauntlet.output.Inputs;
import dev.gauntlet.output.OutputFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "source",
    description = "Get back the source of the program that a results folder was run with.",
    footer = "  gauntlet source best --out best-version")
final class SourceCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = FolderNames.ONE)
  private Path folder = Path.of("");

  @Option(
      names = "--solver",
      paramLabel = "LABEL",
      description = "The program, if the folder has several.")
  private Optional<String> solver = Optional.empty();

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Write all its files into this folder. Default: print its text files.")
  private Optional<Path> destination = Optional.empty();

  @Override
  public Integer call() throws IOException {
    ProgramVersion version = ProgramVersion.in(folder(folder), solver);
    if (destination.isPresent() && !version.files().isEmpty()) {
      write(version, destination.get());
    } else {
      Map<String, String> texts = version.texts();
      texts.forEach(
          (name, text) ->
              out().print(texts.size() == 1 ? text : "==> " + name + " <==\n" + text + "\n"));
      out().flush();
    }
    return 0;
  }

  private void write(ProgramVersion version, Path into) throws IOException {
    Inputs copies = new Inputs(Set.of(), Set.of(), Set.of(), Set.copyOf(version.files().values()));
    try (OutputFolder output =
        new OutputFolder(
            into, "source", Inputs.union(List.of(version.results().inputs(), copies)))) {
      for (Map.Entry<String, Path> file : version.files().entrySet()) {
        output.write(file.getKey(), stream -> Files.copy(file.getValue(), stream));
      }
      output.commit();
    }
    version
        .files()
        .forEach(
            (name, copy) -> {
              if (Files.isExecutable(copy)) {
                into.resolve(name).toFile().setExecutable(true);
              }
              out().println(into.resolve(name));
            });
  }
}
