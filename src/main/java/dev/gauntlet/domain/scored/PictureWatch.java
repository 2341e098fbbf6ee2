package dev.gauntlet.domain.scored;

import dev.gauntlet.api.Options;
import dev.gauntlet.capability.Attachment;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Finds the pictures that a scorer or a tester draws. It notes the matching files of a folder
 * before the judge starts, and afterwards takes those that are new or have been written again.
 */
final class PictureWatch {
  private static final long MAX_PICTURE_BYTES = 64L << 20;

  private final Path folder;
  private final List<String> globs;
  private final Map<Path, FileTime> before;

  PictureWatch(Path folder, Options options) throws IOException {
    this.folder = folder;
    globs = ScoredOptions.pictureGlobs(options);
    before = modificationTimes();
  }

  /** The pictures that have been written since this watch began. */
  List<Attachment> drawn(Attachment.Origin origin) throws IOException {
    List<Attachment> pictures = new ArrayList<>();
    for (Map.Entry<Path, FileTime> entry : modificationTimes().entrySet()) {
      Path file = entry.getKey();
      if (!entry.getValue().equals(before.get(file)) && Files.size(file) <= MAX_PICTURE_BYTES) {
        pictures.add(
            Attachment.of(String.valueOf(file.getFileName()), origin, Files.readAllBytes(file)));
      }
    }
    return pictures;
  }

  private Map<Path, FileTime> modificationTimes() throws IOException {
    Map<Path, FileTime> times = new TreeMap<>();
    for (String glob : globs) {
      int nameStart = glob.lastIndexOf('/') + 1;
      Path parent = folder.resolve(glob.substring(0, nameStart));
      if (!Files.isDirectory(parent)) {
        continue;
      }
      try (DirectoryStream<Path> files =
          Files.newDirectoryStream(parent, glob.substring(nameStart))) {
        for (Path file : files) {
          if (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) && Files.isReadable(file)) {
            times.put(file, Files.getLastModifiedTime(file));
          }
        }
      }
    }
    return times;
  }
}
