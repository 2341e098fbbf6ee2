package dev.gauntlet.cli;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.UnifiedDiff;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "diff",
    description = "Show how the source of a program differs between two results folders.",
    footer = "  gauntlet diff best last")
final class DiffCommand extends Subcommand {
  private static final String NO_FILE = "/dev/null";

  @Parameters(index = "0", paramLabel = "OLD", description = FolderNames.ONE)
  private Path older = Path.of("");

  @Parameters(
      index = "1",
      paramLabel = "NEW",
      arity = "0..1",
      description = "The folder to compare it with. Default: last.")
  private Path newer = Path.of(FolderNames.LAST);

  @Option(
      names = "--solver",
      paramLabel = "LABEL",
      description =
          "The program, if a folder has several. Give it twice for one in OLD and another in NEW.")
  private List<String> solvers = new ArrayList<>();

  @Override
  public Integer call() throws IOException {
    if (solvers.size() > 2) {
      throw new InputException("give one label, or one for each folder").at("--solver");
    }
    ProgramVersion before = ProgramVersion.in(folder(older), solvers.stream().findFirst());
    ProgramVersion after =
        ProgramVersion.in(folder(newer), solvers.stream().reduce((first, second) -> second));
    if (!before.command().equals(after.command())) {
      note("the command was " + before.command() + " and is now " + after.command());
    }
    String changes = changes(before, after);
    if (changes.isEmpty()) {
      note(
          before.hashes().equals(after.hashes())
              ? "the stored files are the same"
              : "only binary files differ; to keep more of the source with each run, name it with --source");
    }
    out().print(changes);
    out().flush();
    return 0;
  }

  private static String changes(ProgramVersion before, ProgramVersion after) throws IOException {
    SortedMap<String, String> old = before.texts();
    SortedMap<String, String> now = after.texts();
    List<String> removed = old.keySet().stream().filter(name -> !now.containsKey(name)).toList();
    List<String> added = now.keySet().stream().filter(name -> !old.containsKey(name)).toList();
    // One file that has gone and one that has come are taken as the same file under a new name.
    boolean isRenamed = removed.size() == 1 && added.size() == 1;
    StringBuilder changes = new StringBuilder();
    now.forEach(
        (name, text) -> {
          String oldName = isRenamed && added.contains(name) ? removed.get(0) : name;
          changes.append(
              UnifiedDiff.of(
                  old.containsKey(oldName) ? title(before, oldName) : NO_FILE,
                  old.getOrDefault(oldName, ""),
                  title(after, name),
                  text));
        });
    if (!isRenamed) {
      removed.forEach(
          name ->
              changes.append(
                  UnifiedDiff.of(title(before, name), old.getOrDefault(name, ""), NO_FILE, "")));
    }
    return changes.toString();
  }

  private static String title(ProgramVersion version, String name) {
    return version.results().path().toAbsolutePath().normalize().getFileName() + "/" + name;
  }
}
