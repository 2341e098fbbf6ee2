package dev.gauntlet.catalogue;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Cache;
import dev.gauntlet.text.TextFile;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A published problem set, which is read from the user's cache once it has been downloaded.
 *
 * @param name the name, in the form {@code domain/word}
 * @param description what the set holds
 * @param licence the terms of use, as far as they are known
 * @param citation whom to credit
 * @param bestKnown where its best-known scores come from
 * @param with the options of the domain that it is read with
 * @param files its files, in order
 */
public record PublicSet(
    String name,
    String description,
    String licence,
    String citation,
    String bestKnown,
    Map<String, String> with,
    List<PublicFile> files)
    implements NamedSet {
  /** The folder in the cache for the parts of an unfinished download. */
  public Path partsFolder() {
    return Cache.folder().resolve("parts").resolve(name);
  }

  /** The set's folder in the user's cache. */
  public Path folder() {
    return Cache.folder().resolve("sets").resolve(name);
  }

  /** The total size of the set's files. */
  public long bytes() {
    return files.stream().mapToLong(file -> file.checksum().bytes()).sum();
  }

  /** Whether all files of the set are in the cache and undamaged. */
  public boolean isDownloaded() {
    return files.stream().allMatch(file -> cached(file).isPresent());
  }

  /** The content of a file, if the cache has it undamaged. */
  public Optional<byte[]> cached(PublicFile file) {
    return file.checksum().read(folder().resolve(file.name()));
  }

  @Override
  public List<String> problemFiles() {
    return files.stream().filter(file -> !file.isCompanion()).map(this::path).toList();
  }

  @Override
  public Optional<TextFile.Opener> find(String path) {
    return files.stream()
        .filter(file -> path(file).equals(path.replace('\\', '/')))
        .findFirst()
        .map(file -> cached(file).orElseThrow(() -> missing(file)))
        .map(content -> () -> new ByteArrayInputStream(content));
  }

  private String path(PublicFile file) {
    return name + "/" + file.name();
  }

  private InputException missing(PublicFile file) {
    String fault =
        Files.exists(folder())
            ? folder().resolve(file.name()) + " is missing or damaged"
            : "the public set " + name + " is not downloaded";
    return new InputException(
        "%s; get it with 'gauntlet download %s', and add --from DIR if you have a copy"
            .formatted(fault, name));
  }
}
