package dev.gauntlet.output;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Permissions;
import dev.gauntlet.text.TempFolder;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * Writes a group of files into a folder that may also hold the user's own. The files are drafted in
 * a hidden folder, and nothing changes until {@link #commit}. That replaces or deletes only the
 * files that {@link WrittenFiles} records, and refuses the whole group if another file is in the
 * way.
 *
 * <pre>{@code
 * try (OutputFolder folder = new OutputFolder(path, "export", inputs)) {
 *   folder.write("1.txt", AtomicFile.Content.of(answer));
 *   folder.commit();
 * }
 * }</pre>
 */
public final class OutputFolder implements Closeable {
  private final Path path;
  private final Inputs inputs;
  private final WrittenFiles record;
  private final Map<String, Set<String>> earlier;
  private final TempFolder drafts;
  private final Map<String, String> draftHashes = new ConcurrentSkipListMap<>();
  private final Set<String> adoptedUnproven = new HashSet<>();
  private boolean backsUpEditedFiles;

  /**
   * Opens a folder, and makes it if it is missing.
   *
   * @param kind a word for the group, such as "report"; a group takes the place of the last one of
   *     its kind, and leaves those of other kinds alone
   */
  public OutputFolder(Path path, String kind, Inputs inputs) {
    this.path = path;
    this.inputs = inputs;
    inputs.requireOther(path);
    record = new WrittenFiles(path, kind);
    earlier = new TreeMap<>(record.read());
    createFolders(path);
    try {
      drafts = new TempFolder(path);
    } catch (IOException e) {
      throw cannotWrite(path, e);
    }
  }

  static void createFolders(Path folder) {
    try {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    } catch (IOException e) {
      throw cannotWrite(folder, e);
    }
  }

  private static InputException cannotWrite(Path folder, IOException failure) {
    return new InputException("cannot write here: " + ErrorMessages.cause(failure))
        .at(folder.toString());
  }

  /** Whether an earlier group of this kind has left its record here. */
  public boolean hasRecord() {
    return record.exists();
  }

  /** Counts a file as Gauntlet's own, when another record shows that Gauntlet wrote it. */
  public void adopt(String name) {
    if (isPlainFileWithin(name)) {
      earlier.put(name, Set.of(Hashes.sha256(path.resolve(name))));
    }
  }

  /**
   * Counts a file as Gauntlet's own if it has one of these hashes. A copy of an input may be the
   * input, and does not count.
   */
  public void adopt(String name, Supplier<Stream<String>> ownHashes) {
    if (!earlier.containsKey(name) && isPlainFileWithin(name)) {
      String hash = Hashes.sha256(path.resolve(name));
      if (!inputs.hashes().contains(hash) && ownHashes.get().anyMatch(hash::equals)) {
        earlier.put(name, Set.of(hash));
      }
    }
  }

  /**
   * Lets a file be replaced that Gauntlet wrote, but that the user may have edited. It is kept as a
   * backup.
   */
  public void adoptWithBackup(String name) {
    earlier.put(name, Set.of());
    adoptedUnproven.add(name);
  }

  /** Lets a recorded file be replaced though it was edited. The edited file is kept as a backup. */
  public void backUpEditedFiles() {
    backsUpEditedFiles = true;
  }

  /**
   * Drafts a file. Several threads may call this at once.
   *
   * @param name its path within the folder, with slashes
   */
  public void write(String name, AtomicFile.Content content) throws IOException {
    Path draft = drafts.path().resolve(name);
    MessageDigest hash = DigestUtils.getSha256Digest();
    try {
      Files.createDirectories(requireNonNull(draft.getParent()));
      try (OutputStream stream =
          new BufferedOutputStream(new DigestOutputStream(Files.newOutputStream(draft), hash))) {
        content.writeTo(stream);
      }
    } catch (IOException e) {
      throw ErrorMessages.unwritable(path.resolve(name), e);
    }
    draftHashes.put(name, HexFormat.of().formatHex(hash.digest()));
  }

  /** Moves the drafts into place, and deletes the earlier files that have no successor. */
  public void commit() throws IOException {
    List<Path> edited = new ArrayList<>();
    for (String name : List.copyOf(draftHashes.keySet())) {
      Path target = path.resolve(name);
      inputs.requireOther(target);
      if (Files.exists(target, NOFOLLOW_LINKS) && !isUnchanged(name)) {
        if (!isPlainFileWithin(name) || !Hashes.sha256(target).equals(draftHashes.get(name))) {
          requireBackupAllowed(name);
          edited.add(target);
        } else if (!earlier.containsKey(name)) {
          // The file is as it should be, and may be the user's, so it stays off the record.
          draftHashes.remove(name);
        }
      }
    }
    List<Path> stale =
        earlier.keySet().stream()
            .filter(name -> !draftHashes.containsKey(name) && isUnchanged(name))
            .map(path::resolve)
            .toList();
    stale.forEach(inputs::requireOther);
    for (String name : draftHashes.keySet()) {
      createFolders(requireNonNullElse(path.resolve(name).getParent(), path));
    }
    for (Path file : edited) {
      Backups.create(file);
    }
    // Both versions are on record while the files move, so a kill leaves no unknown file.
    record.write(withDrafts(earlier));
    for (String name : draftHashes.keySet()) {
      Path draft = drafts.path().resolve(name);
      Permissions.restrict(draft, List.of(path.resolve(name)));
      Permissions.restrict(draft, inputs.originals());
      Files.move(draft, path.resolve(name), StandardCopyOption.ATOMIC_MOVE);
    }
    for (Path file : stale) {
      Files.deleteIfExists(file);
    }
    record.write(withDrafts(Map.of()));
  }

  private void requireBackupAllowed(String name) throws IOException {
    boolean isEdited = earlier.containsKey(name) && isPlainFileWithin(name);
    if (!isEdited || !(backsUpEditedFiles || adoptedUnproven.contains(name))) {
      String origin =
          WrittenFiles.in(path).contains(path.resolve(name))
              ? "this file belongs to another output, such as the export of another set"
              : "Gauntlet has no record of writing this file";
      throw new InputException(
              (isEdited ? "this file was changed after Gauntlet wrote it" : origin)
                  + ", and it would be overwritten; move it away, or choose another --out")
          .at(path.resolve(name).toString());
    }
  }

  private Map<String, Set<String>> withDrafts(Map<String, Set<String>> recorded) {
    Map<String, Set<String>> all = new TreeMap<>();
    recorded.forEach((name, hashes) -> all.put(name, new HashSet<>(hashes)));
    draftHashes.forEach(
        (name, hash) -> all.computeIfAbsent(name, key -> new HashSet<>()).add(hash));
    return all;
  }

  private boolean isUnchanged(String name) {
    Set<String> hashes = earlier.get(name);
    return hashes != null
        && isPlainFileWithin(name)
        && hashes.contains(Hashes.sha256(path.resolve(name)));
  }

  /**
   * A record may come from someone else, so a name that leads out of the folder counts for nothing.
   */
  private boolean isPlainFileWithin(String name) {
    try {
      Path file = path.resolve(name);
      return Files.isRegularFile(file, NOFOLLOW_LINKS)
          && file.toRealPath().startsWith(path.toRealPath());
    } catch (IOException | InvalidPathException e) {
      return false;
    }
  }

  /** Discards the drafts that were not committed. */
  @Override
  public void close() {
    drafts.close();
  }
}
