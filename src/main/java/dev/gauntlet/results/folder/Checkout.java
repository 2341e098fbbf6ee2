package dev.gauntlet.results.folder;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.output.ResultsLayout;
import dev.gauntlet.output.WrittenFiles;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The state of the git checkout that an experiment was started from. Nothing else is recorded of a
 * repository: no branch, remote, author, message or file name.
 *
 * @param commit the full hash of the commit
 * @param isDirty whether a tracked file differs from that commit, as for {@code git describe
 *     --dirty}; the files that Gauntlet writes do not count
 */
public record Checkout(String commit, boolean isDirty) {
  private static final int SHORT_DIGITS = 7;
  private static final long MAX_SECONDS = 10;

  /** The checkout that holds the experiment file or, if there is no file, the current folder. */
  static Optional<Checkout> of(Experiment experiment) {
    List<Settings> tables =
        Stream.concat(
                experiment.batches().stream().map(Batch::settings),
                experiment.matches().stream().map(Match::settings))
            .toList();
    return at(
        Stream.of(Setting.PROGRAM, Setting.PLUGIN, Setting.SOLVER, Setting.PROBLEMS)
            .flatMap(key -> tables.stream().flatMap(table -> table.all(key).stream()))
            .map(SettingValue::base)
            .findFirst()
            .orElse(Path.of("")));
  }

  /** The checkout that holds a folder; empty without git, a repository or a first commit. */
  static Optional<Checkout> at(Path folder) {
    try {
      List<String> head =
          git(folder, "rev-parse", "--show-toplevel", "--verify", "HEAD").lines().toList();
      Path root = Path.of(head.get(0));
      boolean isDirty = false;
      // Each entry has two letters of status, a space and a path.
      for (String entry :
          StringUtils.split(
              git(folder, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=no"),
              '\0')) {
        isDirty = isDirty || !isWrittenByGauntlet(root.resolve(entry.substring(3)), root);
      }
      return Optional.of(new Checkout(head.get(head.size() - 1), isDirty));
    } catch (IOException | InvalidPathException | InputException e) {
      return Optional.empty();
    }
  }

  private static boolean isWrittenByGauntlet(Path file, Path root) throws IOException {
    for (Path above = file.getParent();
        above != null && above.startsWith(root);
        above = above.getParent()) {
      // A results folder at the root would hide every change, so only its own data counts there.
      boolean isResult =
          ResultsLayout.isAt(above)
              && (!above.equals(root)
                  || ResultsFolder.ownPaths(root).stream().anyMatch(file::startsWith));
      if (isResult || (Files.isDirectory(above) && WrittenFiles.in(above).contains(file))) {
        return true;
      }
    }
    return String.valueOf(file.getFileName()).startsWith(".gauntlet-");
  }

  /** Runs git so that it writes nothing to the repository and starts no file-system monitor. */
  private static String git(Path folder, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(List.of("git", "--no-optional-locks", "-c", "core.fsmonitor="));
    command.addAll(List.of(arguments));
    Process git =
        new ProcessBuilder(command)
            .directory(folder.toAbsolutePath().toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD)
            .start();
    CompletableFuture.delayedExecutor(MAX_SECONDS, TimeUnit.SECONDS).execute(git::destroyForcibly);
    try (InputStream output = git.getInputStream()) {
      String text = new String(output.readAllBytes(), UTF_8);
      if (git.onExit().join().exitValue() != 0) {
        throw new IOException("git failed");
      }
      return text;
    }
  }

  /** The short hash, with {@code -dirty} behind it as {@code git describe} writes it. */
  @Override
  public String toString() {
    return Names.printable(StringUtils.left(commit, SHORT_DIGITS)) + (isDirty ? "-dirty" : "");
  }
}
