package dev.gauntlet.experiment;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Hashes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Watches the files that run where they lie, such as a script or the scorer. If one is edited
 * during a batch, the results that may come from the new version are refused, so that a label means
 * one solver.
 */
public final class CodeWatch {
  private final Map<String, List<WatchedFile>> bySolver = new HashMap<>();
  private final List<WatchedFile> ofJudges = new ArrayList<>();

  public CodeWatch(Experiment experiment) {
    Map<Path, WatchedFile> optionFiles = new HashMap<>();
    for (Contender contender : experiment.contenders()) {
      List<WatchedFile> files =
          bySolver.computeIfAbsent(contender.label(), label -> new ArrayList<>());
      if (contender instanceof Contender.OutsideProgram outside) {
        outside
            .program()
            .codeRunInPlace()
            .forEach((file, hash) -> files.add(new WatchedFile(file, hash)));
      } else if (contender instanceof Contender.JavaSolver solver) {
        existingFiles(solver.options().given().values().stream())
            .forEach(file -> files.add(optionFiles.computeIfAbsent(file, WatchedFile::asItIs)));
      }
    }
    Stream.concat(
            experiment.batches().stream()
                .flatMap(batch -> batch.sets().stream())
                .distinct()
                .flatMap(set -> UsedFiles.ofJudge(set).stream()),
            experiment.matches().stream().flatMap(match -> match.rules().judgeFiles().stream()))
        .filter(Program.UncopiedFile::needsWatching)
        .distinct()
        .forEach(file -> ofJudges.add(new WatchedFile(file.path(), file.sha256())));
  }

  private static Stream<Path> existingFiles(Stream<String> words) {
    return words
        .map(File::new)
        .filter(file -> file.isAbsolute() && file.isFile() && file.canRead())
        .map(File::toPath);
  }

  /** Refuses to go on if a file of one of these solvers, or of a judge, has changed. */
  public void requireUnchanged(Stream<String> labels) {
    labels
        .distinct()
        .flatMap(label -> bySolver.getOrDefault(label, List.of()).stream())
        .forEach(WatchedFile::requireUnchanged);
    ofJudges.forEach(WatchedFile::requireUnchanged);
  }

  /** A file, which is hashed again only when its size or its time has changed. */
  private static final class WatchedFile {
    private final Path path;
    private final String hash;
    private List<Object> verifiedStamp = List.of();

    WatchedFile(Path path, String hash) {
      this.path = path;
      this.hash = hash;
    }

    static WatchedFile asItIs(Path path) {
      return new WatchedFile(path, Hashes.sha256(path));
    }

    void requireUnchanged() {
      try {
        BasicFileAttributes attributes = Files.readAttributes(path, BasicFileAttributes.class);
        List<Object> stamp = List.of(attributes.size(), attributes.lastModifiedTime());
        if (!stamp.equals(verifiedStamp) && !Hashes.sha256(path).equals(hash)) {
          throw changed();
        }
        verifiedStamp = stamp;
      } catch (IOException e) {
        throw changed();
      }
    }

    private InputException changed() {
      return new InputException(
              "this file changed during the batch, so the batch stops and keeps only the results from before. "
                  + "Undo the change to resume. With --source, a program runs from a copy and may be edited.")
          .at(path.toString());
    }
  }
}
