package dev.gauntlet.experiment;

import java.util.List;
import java.util.Map;

/**
 * All that it takes to read a set again, in a worker or on another day.
 *
 * @param domain the name of the domain
 * @param name the name of the set
 * @param with the options of the domain
 * @param files the problem files, in order
 */
public record SetSource(
    String domain, String name, Map<String, String> with, List<InputFile> files) {
  /**
   * A file that was read.
   *
   * @param path what the user called it
   * @param sha256 the hash of its bytes, under which a copy is kept
   */
  public record InputFile(String path, String sha256) {}

  /** Whether both give the same instances. */
  boolean readsLike(SetSource other) {
    return domain.equals(other.domain)
        && with.equals(other.with)
        && hashes().equals(other.hashes());
  }

  private List<String> hashes() {
    return files.stream().map(InputFile::sha256).toList();
  }
}
