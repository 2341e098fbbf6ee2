package dev.gauntlet.problems;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Hashes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FilenameUtils;

/** What the results folder of {@code --out} already holds, as far as planning needs to know it. */
public final class StoredPlan {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
          .build();

  private final List<SetSource> sets = new ArrayList<>();
  private final Map<String, Map<String, String>> definitions = new HashMap<>();

  private final Map<SetSource, JsonNode> solversBySet = new HashMap<>();
  private final List<JsonNode> typedSettings = new ArrayList<>();

  /** Reads the folder that some settings name, if there is one. */
  public StoredPlan(Settings settings) {
    settings
        .find(Setting.OUT)
        .map(SettingValue::path)
        .filter(UserFiles::isResultsFolder)
        .ifPresent(this::read);
  }

  private void read(Path folder) {
    try {
      JsonNode manifest = JSON.readTree(folder.resolve("manifest.json").toFile());
      for (JsonNode set : manifest.path("sets")) {
        Optional.ofNullable(JSON.treeToValue(set.get("source"), SetSource.class))
            .ifPresent(
                source -> {
                  sets.add(source);
                  solversBySet.put(source, set.path("solvers"));
                });
        addDefinitions(set.path("solvers"));
      }
      manifest
          .path("launches")
          .forEach(launch -> launch.path("batches").forEach(typedSettings::add));
      manifest.path("matches").forEach(match -> addDefinitions(match.path("players")));
    } catch (IOException e) {
      // A damaged manifest is refused later, when the whole folder is read.
    }
  }

  private void addDefinitions(JsonNode byLabel) {
    definitionsIn(byLabel).forEach(definitions::putIfAbsent);
  }

  private static Map<String, Map<String, String>> definitionsIn(JsonNode byLabel) {
    Map<String, Map<String, String>> found = new LinkedHashMap<>();
    byLabel.forEachEntry(
        (label, entries) -> {
          Map<String, String> definition = new HashMap<>();
          entries.forEachEntry((key, value) -> definition.put(key, value.asText()));
          found.put(label, definition);
        });
    return found;
  }

  /** The stored definitions of the solvers on the set of this domain and name, by label. */
  public Map<String, Map<String, String>> definitions(SetSource source) {
    return sets.stream()
        .filter(set -> set.domain().equals(source.domain()) && set.name().equals(source.name()))
        .findFirst()
        .map(solversBySet::get)
        .map(StoredPlan::definitionsIn)
        .orElse(Map.of());
  }

  /** The values that earlier commands gave to a setting, as they were typed. */
  public List<String> typed(Setting key) {
    return typedSettings.stream()
        .flatMap(settings -> settings.path(key.toString()).valueStream())
        .map(JsonNode::asText)
        .toList();
  }

  List<SetSource> sets() {
    return sets;
  }

  /** The stored definition of a solver or a player. It is empty for a new label. */
  public Map<String, String> definition(String label) {
    return definitions.getOrDefault(label, Map.of());
  }

  /** Whether a stored set has a problem file with this name and content. */
  boolean hasProblemFile(Path file) {
    String name = String.valueOf(file.getFileName());
    return sets.stream()
        .flatMap(set -> set.files().stream())
        .anyMatch(
            stored ->
                FilenameUtils.getName(stored.path()).equals(name)
                    && stored.sha256().equals(Hashes.sha256(file)));
  }
}
