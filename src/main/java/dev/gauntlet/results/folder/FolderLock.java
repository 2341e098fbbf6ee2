package dev.gauntlet.results.folder;

import dev.gauntlet.api.InputException;
import dev.gauntlet.experiment.Experiment;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;

/** A folder that this process alone writes results to, until the lock is closed. */
public final class FolderLock implements Closeable {
  /** The parent of the numbered results folders. */
  public static final Path DEFAULT_PARENT = Path.of("results");

  private static final Pattern NUMBERED = Pattern.compile("(\\d{1,9})-.*");

  /**
   * The folders that this process holds. It must not open their lock files again, since closing any
   * channel to a file drops the process's lock on it.
   */
  private static final Set<Path> HELD = new HashSet<>();

  private final Path path;
  private final Path realPath;
  private final FileChannel lock;

  private FolderLock(Path path) throws IOException {
    this.path = path;
    realPath = path.toRealPath();
    synchronized (HELD) {
      if (HELD.contains(realPath)) {
        throw taken(path);
      }
      lock =
          FileChannel.open(
              path.resolve(".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (isLockedByAnother(lock)) {
        lock.close();
        throw taken(path);
      }
      HELD.add(realPath);
    }
  }

  private static boolean isLockedByAnother(FileChannel lock) {
    try {
      return lock.tryLock() == null;
    } catch (IOException e) {
      return false; // The shared file systems of some clusters have no locks.
    }
  }

  private static InputException taken(Path path) {
    return new InputException("another Gauntlet is writing to this folder").at(path.toString());
  }

  /** Locks the folder that the experiment names, or a new numbered one. */
  public static FolderLock of(Experiment experiment) {
    return of(experiment.out(), experiment.name());
  }

  /** Locks the folder at a path, and makes it if it is missing. */
  public static FolderLock at(Path folder) {
    return of(Optional.of(folder), "");
  }

  /** Locks a folder, or else a new numbered one with this name. */
  public static FolderLock of(Optional<Path> out, String name) {
    try {
      return new FolderLock(out.isPresent() ? chosen(out.get()) : numbered(name));
    } catch (IOException e) {
      throw new InputException("cannot write results here: " + ErrorMessages.cause(e))
          .at(out.orElse(DEFAULT_PARENT).toString());
    }
  }

  public Path path() {
    return path;
  }

  private static Path chosen(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      Files.createDirectories(path);
    }
    if (!Files.exists(path.resolve(Manifest.NAME))) {
      List<Path> needed = new ArrayList<>(ResultsFolder.ownPaths(path));
      Stream.of("summary.csv", "report.html", "charts").map(path::resolve).forEach(needed::add);
      for (Path file : needed) {
        if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
            && !(Files.isDirectory(file) && PathUtils.isEmptyDirectory(file))) {
          throw new InputException(
                  "this is no results folder, and its "
                      + file.getFileName()
                      + " would be overwritten")
              .at(path.toString());
        }
      }
    }
    return path;
  }

  private static Path numbered(String name) throws IOException {
    int last;
    try (Stream<Path> folders = Files.list(Files.createDirectories(DEFAULT_PARENT))) {
      last =
          folders
              .map(folder -> NUMBERED.matcher(folder.getFileName().toString()))
              .filter(Matcher::matches)
              .mapToInt(number -> Integer.parseInt(number.group(1)))
              .max()
              .orElse(0);
    }
    for (int number = last + 1; ; number++) {
      try {
        return Files.createDirectory(
            DEFAULT_PARENT.resolve(
                String.format(Locale.ROOT, "%03d-%s", number, Names.fileName(name))));
      } catch (FileAlreadyExistsException e) {
        // Another harness took this number just now.
      }
    }
  }

  @Override
  public void close() throws IOException {
    synchronized (HELD) {
      if (lock.isOpen()) {
        HELD.remove(realPath);
        lock.close();
      }
    }
  }
}
