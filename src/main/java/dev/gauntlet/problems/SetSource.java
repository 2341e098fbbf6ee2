package dev.gauntlet.problems;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Parameter;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * All that is needed to read a problem set again, in a worker or from a results folder.
 *
 * @param domain the name of the domain
 * @param name the name of the set
 * @param with the options of the domain
 * @param rules what must not change while the set's runs share a folder: those options, with no
 *     paths in them
 * @param files the problem files, in order
 * @param companions the further files that those need
 */
public record SetSource(
    String domain,
    String name,
    Map<String, String> with,
    Map<String, String> rules,
    List<InputFile> files,
    List<InputFile> companions) {
  /**
   * A file that was read.
   *
   * @param path what the user called it
   * @param sha256 the hash of its bytes, under which a copy is kept
   */
  public record InputFile(String path, String sha256) {}

  SetSource withName(String other) {
    return new SetSource(domain, other, with, rules, files, companions);
  }

  /** Returns this source with other options of the domain. */
  public SetSource withOptions(Map<String, String> options) {
    return new SetSource(domain, name, options, rules, files, companions);
  }

  /** The commands that judge its answers, with the hashes of the files that they name. */
  public List<String> judgeCommands(Domain<?, ?> ofSet) {
    return ofSet.parameters().stream()
        .filter(Parameter::isCommand)
        .flatMap(option -> Stream.ofNullable(rules.get(option.name())))
        .toList();
  }

  /** Whether both give the same instances. */
  boolean readsLike(SetSource other) {
    return domain.equals(other.domain)
        && with.equals(other.with)
        && hashes().equals(other.hashes());
  }

  /** The problem files, and then their companions. */
  public List<InputFile> allFiles() {
    return Stream.concat(files.stream(), companions.stream()).toList();
  }

  List<String> hashes() {
    return files.stream().map(InputFile::sha256).toList();
  }
}
