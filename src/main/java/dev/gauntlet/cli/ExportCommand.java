package dev.gauntlet.cli;

import dev.gauntlet.analysis.LoadedFolder;
import dev.gauntlet.analysis.Submission;
import dev.gauntlet.api.InputException;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.problems.AnswerFile;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.report.RankingChapter;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "export",
    description = "Print the best answers in the domain's own format: line k answers instance k.",
    footer = "  gauntlet export results/001-slide > answers.txt")
final class ExportCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "A results folder.")
  private Path folder = Path.of("");

  @Mixin private StoredChoice choice;

  @Option(
      names = "--out",
      paramLabel = "DIR",
      description = "Write one file an instance here instead.")
  private Optional<Path> destination = Optional.empty();

  @Override
  public Integer call() throws IOException {
    LoadedFolder archive = new LoadedFolder(folder, registry());
    Manifest.SetEntry set = choice.set(archive);
    try (Submission submission = new Submission(archive, set.source(), choice.solvers(set))) {
      if (destination.isPresent()) {
        writeFiles(submission, destination.get());
      } else if (Capabilities.of(submission.set().domain()).answersSpanLines()
          && submission.set().size() > 1) {
        submission
            .places()
            .forEach(place -> out().print(AnswerFile.jsonLine(place, submission.answer(place))));
        out().flush();
      } else {
        IntStream.rangeClosed(1, submission.set().size())
            .forEach(place -> out().print(submission.answer(place) + "\n"));
        out().flush();
      }
      err()
          .println(
              "Exported "
                  + submission.places().count()
                  + " of "
                  + Numbers.counted(submission.set().size(), "instance")
                  + ".");
      if (submission.dropped() > 0) {
        note("the answers do not all fit the budgets; left out: " + submission.dropped());
      }
      submission.standing().map(RankingChapter::describe).ifPresent(err()::println);
    }
    return 0;
  }

  /** A file is named after its instance, with the place in front if names repeat. */
  private static void writeFiles(Submission submission, Path destination) throws IOException {
    InstanceSet<?> set = submission.set();
    boolean namesRepeat =
        submission.places().anyMatch(place -> set.placesCalled(set.name(place)).size() > 1);
    try {
      Files.createDirectories(destination);
    } catch (IOException e) {
      throw new InputException("cannot write here: " + ErrorMessages.cause(e))
          .at(destination.toString());
    }
    for (int place : submission.places().toArray()) {
      String name =
          (namesRepeat ? place + "-" : "")
              + Names.fileName(set.name(place).toLowerCase(Locale.ROOT));
      Files.write(
          destination.resolve(name + ".txt"),
          Bytes.fromText(
              submission.answer(place) + (Capabilities.of(set.domain()).isVerbatim() ? "" : "\n")));
    }
  }
}
