package dev.gauntlet.download;

import dev.gauntlet.api.InputException;
import dev.gauntlet.catalogue.Checksum;
import dev.gauntlet.catalogue.PublicFile;
import dev.gauntlet.catalogue.PublicSet;
import dev.gauntlet.text.ErrorMessages;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the files of public sets in a folder and its subfolders. Files are recognised by their
 * hashes and not by their names. A file of a set may be there whole, or as its published parts.
 * Only files of a wanted size are read.
 */
public final class LocalCopies extends SetProvider {
  private final Path folder;
  private final Map<Long, List<Path>> bySize = new HashMap<>();

  public LocalCopies(Path folder) throws IOException {
    this.folder = folder;
    Files.walkFileTree(
        folder,
        Set.of(FileVisitOption.FOLLOW_LINKS),
        Integer.MAX_VALUE,
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile()) {
              bySize.computeIfAbsent(attributes.size(), size -> new ArrayList<>()).add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          /**
           * Skips a subfolder that cannot be read, or a loop of links, so that the search continues
           * with the other files.
           */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException failure) {
            if (file.equals(folder)) {
              throw ErrorMessages.unreadable(folder.toString(), failure);
            }
            return FileVisitResult.CONTINUE;
          }
        });
  }

  /** The names of the given files that were not found in the folder. */
  public List<String> lacking(List<PublicFile> files) {
    return files.stream()
        .filter(file -> find(file.checksum()).isEmpty() && parts(file).size() < file.parts().size())
        .map(PublicFile::name)
        .toList();
  }

  @Override
  Map<String, byte[]> get(PublicSet set, List<PublicFile> files) throws IOException {
    List<String> lacking = lacking(files);
    if (!lacking.isEmpty()) {
      throw new InputException(
              "no file here has the hash of %s, of %s. A copy that was saved another way can be given to --problems"
                  .formatted(String.join(", ", lacking), set.name()))
          .at(folder.toString());
    }
    Map<String, byte[]> contents = new HashMap<>();
    for (PublicFile file : files) {
      Optional<byte[]> whole = find(file.checksum());
      contents.put(
          file.name(), whole.isPresent() ? whole.get() : FileAssembler.of(file, parts(file)));
    }
    return contents;
  }

  private List<byte[]> parts(PublicFile file) {
    return file.parts().stream().flatMap(part -> find(part.checksum()).stream()).toList();
  }

  private Optional<byte[]> find(Checksum checksum) {
    return bySize.getOrDefault((long) checksum.bytes(), List.of()).stream()
        .flatMap(file -> checksum.read(file).stream())
        .findFirst();
  }
}
