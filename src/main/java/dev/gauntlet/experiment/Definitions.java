package dev.gauntlet.experiment;

import dev.gauntlet.problems.UserFiles;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Compares definitions. A definition maps names to all that shapes the results of a solver, a set
 * or a match, and the manifest stores it so that a resume can find it unchanged.
 */
public final class Definitions {
  static final String PARAMETER = "parameter ";

  static final String FILE_HASH = "the hash of ";
  private static final String CONTENT = "the content of ";
  private static final String SYSTEM_CONTENT = CONTENT + "the system's ";

  private Definitions() {}

  /**
   * The name for the hash of something that the folder keeps no copy of. Not every folder has it.
   */
  public static String contentKey(String what) {
    return CONTENT + what;
  }

  static boolean isContentKey(String key) {
    return key.startsWith(CONTENT);
  }

  /** The name for the hash of a program that belongs to the operating system, such as its shell. */
  static String systemContentKey(String program) {
    return SYSTEM_CONTENT + program;
  }

  /**
   * A definition without the operating system's programs, which differ from computer to computer.
   */
  public static Map<String, String> portable(Map<String, String> definition) {
    Map<String, String> portable = new LinkedHashMap<>(definition);
    portable.keySet().removeIf(key -> key.startsWith(SYSTEM_CONTENT));
    return portable;
  }

  /**
   * Describes each difference. A content hash or a parameter counts only if both definitions have
   * it, and so does a file that {@code --source} leaves out.
   */
  public static List<String> differences(Map<String, String> before, Map<String, String> now) {
    return Stream.concat(before.keySet().stream(), now.keySet().stream())
        .distinct()
        .filter(key -> !Objects.equals(before.get(key), now.get(key)))
        .filter(
            key ->
                !(isContentKey(key)
                        || key.startsWith(PARAMETER)
                        || isNoSource(key, before)
                        || isNoSource(key, now))
                    || (before.containsKey(key) && now.containsKey(key)))
        .map(
            key ->
                "%s was %s and is now %s"
                    .formatted(
                        key, before.getOrDefault(key, "not set"), now.getOrDefault(key, "not set")))
        .toList();
  }

  /**
   * Whether a key is for a file of version control, or of a results folder that the definition
   * lists.
   */
  private static boolean isNoSource(String key, Map<String, String> definition) {
    if (!key.startsWith(FILE_HASH)) {
      return false;
    }
    String folder = FILE_HASH;
    for (String name : key.substring(FILE_HASH.length()).split("(?<=[/\\\\])", -1)) {
      folder += name;
      if (UserFiles.isVersionControl(name.replaceFirst("[/\\\\]$", ""))
          || (definition.containsKey(folder + "manifest.json")
              && definition.containsKey(folder + "runs.csv"))) {
        return true;
      }
    }
    return false;
  }
}
