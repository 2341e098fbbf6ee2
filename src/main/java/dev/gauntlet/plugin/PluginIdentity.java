package dev.gauntlet.plugin;

import dev.gauntlet.text.Hashes;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Identifies the plug-in code that one solver runs: the jars and source files that hold its
 * classes, and those that these classes use. Other plug-ins that are loaded beside it do not count.
 */
public final class PluginIdentity {
  private final List<Plugin> plugins;
  private final Set<String> usedFiles = new TreeSet<>();

  /** Follows the references of some classes through the plug-ins. */
  PluginIdentity(List<Plugin> plugins, List<Class<?>> classes) {
    this.plugins = plugins;
    for (Class<?> type : classes) {
      ClassHashes.reachable(type.getName(), name -> classFile(name).map(Plugin.ClassFile::code))
          .keySet()
          .forEach(name -> usedFiles.add(classFile(name).orElseThrow().originHash()));
    }
  }

  private Optional<Plugin.ClassFile> classFile(String name) {
    return plugins.stream()
        .map(plugin -> plugin.classes().get(name))
        .filter(Objects::nonNull)
        .findFirst();
  }

  /** The hash of the files that the solver uses. */
  public String hash() {
    return Hashes.shortHash(String.join("", usedFiles));
  }

  /**
   * Whether a stored hash stands for this code. A folder of release 1 has one hash for all plug-ins
   * of its command, to which later commands may have added further ones.
   */
  public boolean matches(String stored) {
    if (stored.equals(hash())) {
      return true;
    }
    List<String> jars =
        plugins.stream()
            .filter(plugin -> plugin.sources().isEmpty())
            .map(plugin -> plugin.hash())
            .toList();
    List<String> sources = plugins.stream().flatMap(plugin -> plugin.sources().stream()).toList();
    for (int jarCount = 0; jarCount <= jars.size(); jarCount++) {
      for (int sourceCount = 0; sourceCount <= sources.size(); sourceCount++) {
        if (isHashOfAll(stored, jars.subList(0, jarCount), sources.subList(0, sourceCount))) {
          return true;
        }
      }
    }
    return false;
  }

  private boolean isHashOfAll(String stored, List<String> jarHashes, List<String> sources) {
    String ofSources = sources.isEmpty() ? "" : Hashes.sha256(String.join("", sources));
    return stored.equals(Hashes.shortHash(String.join("", jarHashes) + ofSources))
        && Stream.concat(jarHashes.stream(), sources.stream().map(Hashes::sha256))
            .toList()
            .containsAll(usedFiles);
  }
}
