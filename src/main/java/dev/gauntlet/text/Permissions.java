package dev.gauntlet.text;

import static java.nio.file.attribute.PosixFilePermission.GROUP_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_READ;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Keeps the copy of a file from being more readable than its original, on POSIX file systems. */
public final class Permissions {
  private static final Set<PosixFilePermission> GROUP =
      Set.of(GROUP_READ, GROUP_WRITE, GROUP_EXECUTE);
  private static final Set<PosixFilePermission> OTHERS =
      Set.of(OTHERS_READ, OTHERS_WRITE, OTHERS_EXECUTE);

  private Permissions() {}

  /**
   * Closes a copy to those who cannot read one of its originals, or cannot enter a folder on the
   * way to it. An original that does not exist is ignored.
   *
   * @return whether the copy's permissions had to change
   */
  public static boolean restrict(Path copy, Collection<Path> originals) throws IOException {
    List<Path> existing = originals.stream().filter(Files::isRegularFile).toList();
    if (existing.isEmpty()
        || !copy.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      return false;
    }
    Path realCopy = copy.toRealPath();
    PosixFileAttributes own = Files.readAttributes(copy, PosixFileAttributes.class);
    Set<PosixFilePermission> allowed = new HashSet<>(own.permissions());
    for (Path original : existing) {
      Path file = original.toRealPath();
      removeDenied(allowed, own.group(), file, GROUP_READ, OTHERS_READ);
      for (Path folder = file.getParent();
          folder != null && !realCopy.startsWith(folder);
          folder = folder.getParent()) {
        removeDenied(allowed, own.group(), folder, GROUP_EXECUTE, OTHERS_EXECUTE);
      }
    }
    boolean isTooOpen = !allowed.equals(own.permissions());
    if (isTooOpen) {
      Files.setPosixFilePermissions(copy, allowed);
    }
    return isTooOpen;
  }

  private static void removeDenied(
      Set<PosixFilePermission> allowed,
      GroupPrincipal groupOfCopy,
      Path original,
      PosixFilePermission groupAccess,
      PosixFilePermission othersAccess)
      throws IOException {
    PosixFileAttributes attributes = Files.readAttributes(original, PosixFileAttributes.class);
    Set<PosixFilePermission> granted = attributes.permissions();
    if (!granted.contains(othersAccess)) {
      allowed.removeAll(OTHERS);
    }
    if (!granted.contains(attributes.group().equals(groupOfCopy) ? groupAccess : othersAccess)) {
      allowed.removeAll(GROUP);
    }
  }
}
