package dev.gauntlet.experiment;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * An experiment file, read but not yet resolved.
 *
 * @param defaults the top-level keys
 * @param batches the keys of each {@code [[batch]]}
 * @param places where each batch begins
 */
record ExperimentFile(Settings defaults, List<Settings> batches, List<String> places) {
  private static final int FORMAT = 1;
  private static final String BATCH = "batch";

  /** Reads a file whose paths are relative to {@code base}. */
  static ExperimentFile read(TextFile file, Path base) {
    Toml toml = new Toml(file);
    JsonNode format = toml.root().path("format");
    if (!format.isMissingNode() && !format.asText().equals(Integer.toString(FORMAT))) {
      throw new InputException("this Gauntlet reads format " + FORMAT + ", not " + format)
          .at(toml.place("format"));
    }
    JsonNode tables = toml.root().path(BATCH);
    if (!tables.isMissingNode()
        && !(tables.isArray() && tables.valueStream().allMatch(JsonNode::isObject))) {
      throw new InputException("begin each batch with [[batch]]").at(toml.place(BATCH));
    }
    List<Settings> batches = new ArrayList<>();
    List<String> places = new ArrayList<>();
    for (JsonNode table : tables) {
      int index = batches.size();
      places.add(toml.place(BATCH, index, BATCH));
      batches.add(settings(table, key -> toml.place(BATCH, index, key), base, false));
    }
    Settings defaults = settings(toml.root(), toml::place, base, true);
    return batches.isEmpty()
        ? new ExperimentFile(defaults, List.of(new Settings(Map.of())), List.of(file.path()))
        : new ExperimentFile(defaults, batches, places);
  }

  /** The settings of each batch, over the defaults and under the flags. */
  List<Settings> resolved(Settings flags) {
    List<Settings> resolved = new ArrayList<>();
    for (int index = 0; index < batches.size(); index++) {
      Settings settings = defaults.overriddenBy(batches.get(index)).overriddenBy(flags);
      for (Key key : List.of(Key.PROBLEMS, Key.SOLVER)) {
        if (settings.all(key).isEmpty()) {
          throw new InputException("the key " + key + " is missing from this batch")
              .at(places.get(index));
        }
      }
      if (settings.find(Key.DOMAIN).isEmpty()
          && new Catalogue().set(settings.all(Key.PROBLEMS).get(0).text()).isEmpty()) {
        throw new InputException(
                "the key domain is missing from this batch, and its problems are no bundled set")
            .at(places.get(index));
      }
      resolved.add(settings);
    }
    return resolved;
  }

  private static Settings settings(
      JsonNode table, UnaryOperator<String> placeOf, Path base, boolean topLevel) {
    Map<Key, List<Value>> values = new EnumMap<>(Key.class);
    for (Map.Entry<String, JsonNode> entry : table.properties()) {
      String name = entry.getKey();
      if (topLevel && (name.equals("format") || name.equals(BATCH))) {
        continue;
      }
      String place = placeOf.apply(name);
      try {
        Key key = Names.find("key", name, List.of(Key.values()), Key::toString);
        if (key.isGlobal() && !topLevel) {
          throw new InputException(key + " holds for all batches; put it above the first");
        }
        if (values.containsKey(key)) {
          throw new InputException(key + " is given twice");
        }
        values.put(
            key,
            texts(key, entry.getValue()).stream()
                .map(text -> new Value(text, place + ": " + key, base))
                .toList());
      } catch (InputException e) {
        throw e.at(place);
      }
    }
    return new Settings(values);
  }

  /** A key's value as the texts that its flag would take. */
  private static List<String> texts(Key key, JsonNode node) {
    if (node.isObject() && (key == Key.WITH || key == Key.WHERE)) {
      return node.propertyStream()
          .map(pair -> pair.getKey() + "=" + String.join("|", scalars(key, pair.getValue())))
          .toList();
    }
    List<String> texts = scalars(key, node);
    if (key.repeats() || texts.size() == 1) {
      return texts;
    }
    if (key.sweeps() || key == Key.ONLY) {
      return List.of(String.join(key.sweeps() ? "|" : ",", texts));
    }
    throw new InputException(key + " takes one value");
  }

  private static List<String> scalars(Key key, JsonNode node) {
    List<JsonNode> items = node.isArray() ? node.valueStream().toList() : List.of(node);
    if (!items.stream().allMatch(JsonNode::isValueNode)) {
      throw new InputException(key + " takes text or numbers, not a table or a nested list");
    }
    return items.stream().map(JsonNode::asText).toList();
  }
}
