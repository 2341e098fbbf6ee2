package dev.gauntlet.experiment;

import static java.util.stream.Collectors.toMap;

import dev.gauntlet.api.Options;
import dev.gauntlet.settings.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Everything that shapes a solver's results, as the manifest stores it. A resume must find it
 * unchanged. Only this class and {@link Definitions} know the keys of the entries.
 *
 * @param entries the stored text, by key
 */
public record SolverDefinition(Map<String, String> entries) {
  public static final SolverDefinition EMPTY = new SolverDefinition(Map.of());

  private static final String OPTION = "option ";
  private static final String VERSION = "version";
  private static final String PLUGIN_HASH = Definitions.FILE_HASH + "its plug-ins";

  /** Returns this definition with the value of a setting, in the form that its flag takes. */
  public SolverDefinition with(Setting setting, String value) {
    return withEntry(setting.toString(), value);
  }

  /** Returns this definition with an option of a Java solver that is not at its default. */
  public SolverDefinition withOption(String name, String value) {
    return withEntry(OPTION + name, value);
  }

  /**
   * Returns this definition with a value that {@code --param} has filled into a program's command.
   */
  public SolverDefinition withParameter(String name, String value) {
    return withEntry(Definitions.PARAMETER + name, value);
  }

  /** Returns this definition with a Java solver's version. Version 1 is not stored. */
  public SolverDefinition withVersion(int version) {
    return version == 1 ? this : withEntry(VERSION, Integer.toString(version));
  }

  /** Returns this definition with the hash of the plug-in code that its solver runs. */
  public SolverDefinition withPluginHash(String hash) {
    return withEntry(PLUGIN_HASH, hash);
  }

  /** The hash of the plug-in code that its solver runs, if it runs any. */
  public Optional<String> pluginHash() {
    return Optional.ofNullable(entries.get(PLUGIN_HASH));
  }

  /** Returns this definition with the hash of something of which the folder keeps no copy. */
  public SolverDefinition withContentHash(String what, String hash) {
    return withEntry(Definitions.contentKey(what), hash);
  }

  private SolverDefinition withEntry(String key, String value) {
    return and(new SolverDefinition(Map.of(key, value)));
  }

  /** Returns this definition with the entries of another behind its own. */
  public SolverDefinition and(SolverDefinition other) {
    Map<String, String> both = new LinkedHashMap<>(entries);
    both.putAll(other.entries);
    return new SolverDefinition(both);
  }

  /** The definition of a program with the hashes of its files, given by their names. */
  static SolverDefinition ofProgram(
      String command, Map<String, String> hashesOfCopies, Map<String, String> contentHashesByKey) {
    Map<String, String> entries = new LinkedHashMap<>(Map.of(Setting.PROGRAM.toString(), command));
    hashesOfCopies.forEach((name, hash) -> entries.put(Definitions.FILE_HASH + name, hash));
    entries.putAll(contentHashesByKey);
    return new SolverDefinition(entries);
  }

  /** The name of the Java solver, or empty for a program. */
  public Optional<String> solverName() {
    return setting(Setting.SOLVER);
  }

  /**
   * The first digits of the hash of each file of a program that the folder keeps, by the file's
   * name.
   */
  public Map<String, String> hashesOfCopies() {
    Map<String, String> hashes = new LinkedHashMap<>();
    entries.forEach(
        (key, hash) -> {
          if (key.startsWith(Definitions.FILE_HASH) && !key.equals(PLUGIN_HASH)) {
            hashes.put(key.substring(Definitions.FILE_HASH.length()), hash);
          }
        });
    return hashes;
  }

  /**
   * The entries about what the folder has no copy of: the solver's version, and the hashes of the
   * files that are used where they lie.
   */
  public Map<String, String> uncopied() {
    Map<String, String> uncopied = Definitions.portable(entries);
    uncopied.keySet().removeIf(key -> !Definitions.isContentKey(key) && !key.equals(VERSION));
    return uncopied;
  }

  /**
   * The definition without the sources that a compiler has read before the runs. Two versions that
   * agree on the rest run the same code, even if a comment differs.
   */
  public SolverDefinition withoutCompiledSources() {
    String command = setting(Setting.PROGRAM).orElse("");
    List<String> sources =
        hashesOfCopies().keySet().stream()
            .filter(name -> CodeFiles.isForCompiler(name) && !command.contains(name))
            .toList();
    Map<String, String> rest = new LinkedHashMap<>(entries);
    if (sources.size() < hashesOfCopies().size()) {
      sources.forEach(name -> rest.remove(Definitions.FILE_HASH + name));
    }
    return new SolverDefinition(rest);
  }

  /** The value of a setting, such as a limit, in the form that its flag takes. */
  public Optional<String> setting(Setting setting) {
    return Optional.ofNullable(entries.get(setting.toString()));
  }

  /**
   * The options of a Java solver that are not at their defaults, or the parameters of a program.
   */
  public Options options() {
    String prefix = solverName().isPresent() ? OPTION : Definitions.PARAMETER;
    return new Options(
        entries.entrySet().stream()
            .filter(entry -> entry.getKey().startsWith(prefix))
            .collect(
                toMap(entry -> entry.getKey().substring(prefix.length()), Map.Entry::getValue)));
  }

  /**
   * The definition without an option, a parameter or a limit, so that the solvers of a sweep can be
   * matched on the rest. A parameter also shapes its program's command and files, so those go with
   * it.
   */
  public SolverDefinition without(String name) {
    Map<String, String> rest = new LinkedHashMap<>(entries);
    rest.remove(OPTION + name);
    rest.remove(name);
    String value = rest.remove(Definitions.PARAMETER + name);
    if (value != null) {
      rest.keySet()
          .removeIf(key -> key.startsWith(Definitions.FILE_HASH) || Definitions.isContentKey(key));
      rest.computeIfPresent(
          Setting.PROGRAM.toString(),
          (key, command) -> command.replaceAll("-?[\\d.]*\\d(e-?\\d+)?", "#"));
    }
    return new SolverDefinition(rest);
  }

  public Optional<Target> target() {
    return setting(Setting.TARGET).map(Target::parse);
  }
}
