package dev.gauntlet.results.copies;

import dev.gauntlet.experiment.Batch;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.experiment.Match;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Permissions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOStream;

/** Keeps a copy of each input file under {@code inputs/}, named by its hash. */
public final class InputCopies {
  private InputCopies() {}

  /** Writes the copies that are missing or damaged. None is more readable than its original. */
  public static void install(Experiment experiment, Path folder) throws IOException {
    Files.createDirectories(folder);
    Map<String, List<Path>> originals = originals(experiment);
    // Each copy waits for the disk, so several are written at once.
    IOStream.adapt(List.copyOf(experiment.inputs().entrySet()).parallelStream())
        .forEach(
            input ->
                install(
                    folder,
                    input.getKey(),
                    input.getValue(),
                    originals.getOrDefault(input.getKey(), List.of())));
  }

  private static void install(Path folder, String hash, byte[] content, List<Path> originals)
      throws IOException {
    Path copy = folder.resolve(hash);
    if (Files.isRegularFile(copy) && Hashes.sha256(copy).equals(hash)) {
      Permissions.restrict(copy, originals);
    } else {
      AtomicFile.writeCopy(copy, originals, stream -> stream.write(content));
    }
  }

  private static Map<String, List<Path>> originals(Experiment experiment) {
    Map<String, List<Path>> originals = new HashMap<>();
    BiConsumer<String, Path> add =
        (hash, path) -> originals.computeIfAbsent(hash, key -> new ArrayList<>()).add(path);
    experiment.batches().stream()
        .flatMap(batch -> batch.sets().stream())
        .distinct()
        .flatMap(set -> set.source().allFiles().stream())
        .forEach(file -> add.accept(file.sha256(), Path.of(file.path())));
    experiment.programs().stream()
        .flatMap(program -> program.files().stream())
        .distinct()
        .forEach(file -> add.accept(file.sha256(), file.original()));
    Stream.concat(
            experiment.batches().stream().map(Batch::settings),
            experiment.matches().stream().map(Match::settings))
        .flatMap(settings -> settings.all(Setting.PLUGIN).stream())
        .forEach(plugin -> experiment.plugins().forEach(hash -> add.accept(hash, plugin.path())));
    return originals;
  }
}
