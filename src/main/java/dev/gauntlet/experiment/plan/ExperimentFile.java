package dev.gauntlet.experiment.plan;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.api.InputException;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.experiment.OutputEntry;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import dev.gauntlet.text.Toml;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * An experiment file, read but not yet resolved.
 *
 * @param defaults the top-level keys
 * @param batches each {@code [[batch]]}
 * @param matches each {@code [[match]]}
 * @param outputs each {@code [[chart]]} and {@code [[table]]}
 */
record ExperimentFile(
    Settings defaults, List<Part> batches, List<Part> matches, List<OutputEntry> outputs) {
  private static final int FORMAT = 1;
  private static final String BATCH = "batch";
  private static final String MATCH = "match";

  /** The top-level keys that are no settings. */
  private static final Set<String> STRUCTURE = Set.of("format", BATCH, MATCH, "chart", "table");

  /** The keys of one table, and the place where it begins. */
  record Part(Settings settings, String place) {}

  /** Reads a file whose paths are relative to {@code base}. */
  static ExperimentFile read(TextFile file, Path base) {
    Toml toml = new Toml(file);
    JsonNode format = toml.root().path("format");
    if (!format.isMissingNode() && !format.asText().equals(Integer.toString(FORMAT))) {
      throw new InputException("this Gauntlet reads format " + FORMAT + ", not " + format)
          .at(toml.place("format"));
    }
    List<Part> batches = parts(toml, BATCH, Setting::isForBatches, base);
    List<Part> matches = parts(toml, MATCH, Setting::isForMatches, base);
    Settings defaults = settings(toml.root(), toml::place, base, true);
    List<OutputEntry> outputs =
        Stream.of(OutputEntry.Kind.values())
            .flatMap(kind -> outputs(toml, kind, base).stream())
            .toList();
    if (!batches.isEmpty() || !matches.isEmpty()) {
      return new ExperimentFile(defaults, batches, matches, outputs);
    }
    // A file with only top-level keys is one batch.
    List<Part> whole = List.of(new Part(new Settings(Map.of()), file.path()));
    return new ExperimentFile(defaults, whole, List.of(), outputs);
  }

  /**
   * Takes a file that has only top-level keys as one match, if the file and the flags give a domain
   * or a referee, but no setting that only a batch has.
   */
  ExperimentFile withTopLevelAsMatch(Settings flags) {
    boolean isBare =
        matches.isEmpty() && batches.size() == 1 && batches.get(0).settings.values().isEmpty();
    Settings all = defaults.overriddenBy(flags);
    return isBare
            && (all.find(Setting.DOMAIN).isPresent() || all.find(Setting.REFEREE).isPresent())
            && Setting.with(Setting.Trait.BATCH).stream()
                .allMatch(key -> key.isForMatches() || all.all(key).isEmpty())
        ? new ExperimentFile(defaults, List.of(), batches, outputs)
        : this;
  }

  /** The tables of an array such as {@code [[batch]]}; none if the file has no such array. */
  private static JsonNode tables(Toml toml, String kind) {
    JsonNode tables = toml.root().path(kind);
    if (!tables.isMissingNode()
        && !(tables.isArray() && tables.valueStream().allMatch(JsonNode::isObject))) {
      throw new InputException("begin each %1$s with [[%1$s]]".formatted(kind))
          .at(toml.place(kind));
    }
    return tables;
  }

  private static List<OutputEntry> outputs(Toml toml, OutputEntry.Kind kind, Path base) {
    String array = Names.typed(kind);
    List<OutputEntry> entries = new ArrayList<>();
    for (JsonNode table : tables(toml, array)) {
      List<OutputEntry.Key> keys = new ArrayList<>();
      for (Map.Entry<String, JsonNode> key : table.properties()) {
        String place = toml.place(array, entries.size(), key.getKey());
        try {
          keys.add(
              new OutputEntry.Key(
                  key.getKey(),
                  key.getValue().isObject()
                      ? assignments(key.getKey(), key.getValue())
                      : scalars(key.getKey(), key.getValue()),
                  place));
        } catch (InputException e) {
          throw e.at(place);
        }
      }
      entries.add(new OutputEntry(kind, keys, toml.place(array, entries.size(), array), base));
    }
    return entries;
  }

  private static List<Part> parts(Toml toml, String kind, Predicate<Setting> belongs, Path base) {
    List<Part> parts = new ArrayList<>();
    for (JsonNode table : tables(toml, kind)) {
      int index = parts.size();
      Settings settings = settings(table, key -> toml.place(kind, index, key), base, false);
      Optional<Setting> misplaced =
          settings.only(belongs.negate()).values().keySet().stream().sorted().findFirst();
      if (misplaced.isPresent()) {
        throw new InputException("a " + kind + " has no key " + misplaced.get())
            .at(toml.place(kind, index, misplaced.get().toString()));
      }
      parts.add(new Part(settings, toml.place(kind, index, kind)));
    }
    return parts;
  }

  /** The settings of each batch, over the defaults and under the flags. */
  List<Settings> batches(Settings flags) {
    List<Settings> resolved = new ArrayList<>();
    for (Part batch : batches) {
      Settings settings = resolved(batch, flags, Setting::isForBatches);
      if (settings.all(Setting.PROBLEMS).isEmpty()) {
        throw new InputException("the key problems is missing from this batch").at(batch.place);
      }
      if (settings.find(Setting.DOMAIN).isEmpty()
          && new Catalogue().set(settings.all(Setting.PROBLEMS).get(0).text()).isEmpty()) {
        throw new InputException(
                "the key domain is missing from this batch, and its problems are no bundled or public set")
            .at(batch.place);
      }
      resolved.add(settings);
    }
    return resolved;
  }

  /** The settings of each match, over the defaults and under the flags. */
  List<Settings> matches(Settings flags) {
    return matches.stream().map(match -> resolved(match, flags, Setting::isForMatches)).toList();
  }

  private Settings resolved(Part part, Settings flags, Predicate<Setting> belongs) {
    Settings settings = defaults.overriddenBy(part.settings).overriddenBy(flags).only(belongs);
    if (settings.all(Setting.SOLVER).isEmpty() && settings.all(Setting.PROGRAM).isEmpty()) {
      throw new InputException(
              "the key solver is missing from this " + (matches.contains(part) ? MATCH : BATCH))
          .at(part.place);
    }
    return settings;
  }

  private static Settings settings(
      JsonNode table, UnaryOperator<String> placeOf, Path base, boolean topLevel) {
    Map<Setting, List<SettingValue>> values = new EnumMap<>(Setting.class);
    for (Map.Entry<String, JsonNode> entry : table.properties()) {
      String name = entry.getKey();
      if (topLevel && STRUCTURE.contains(name)) {
        continue;
      }
      String place = placeOf.apply(name);
      try {
        Setting key = Names.find("key", name, List.of(Setting.values()), Setting::toString);
        if (key.has(Setting.Trait.GLOBAL) && !topLevel) {
          throw new InputException(key + " holds for all batches; put it above the first");
        }
        if (values.containsKey(key)) {
          throw new InputException(key + " is given twice");
        }
        values.put(
            key,
            texts(key, entry.getValue()).stream()
                .map(text -> new SettingValue(text, place + ": " + key, base))
                .toList());
      } catch (InputException e) {
        throw e.at(place);
      }
    }
    return new Settings(values);
  }

  /** A key's value as the texts that its flag would take. */
  private static List<String> texts(Setting key, JsonNode node) {
    if (node.isObject() && key.has(Setting.Trait.KEY_VALUES)) {
      return assignments(key.toString(), node);
    }
    List<String> texts = scalars(key.toString(), node);
    if (key.repeats() || texts.size() == 1) {
      return texts;
    }
    if (key.has(Setting.Trait.SWEEPS) || key.has(Setting.Trait.COMMA_LIST)) {
      return List.of(String.join(key.has(Setting.Trait.SWEEPS) ? "|" : ",", texts));
    }
    throw new InputException(key + " takes one value");
  }

  /** The pairs of a table, each as {@code KEY=A|B}. */
  private static List<String> assignments(String key, JsonNode table) {
    return table
        .propertyStream()
        .map(pair -> pair.getKey() + "=" + String.join("|", scalars(key, pair.getValue())))
        .toList();
  }

  private static List<String> scalars(String key, JsonNode node) {
    List<JsonNode> items = node.isArray() ? node.valueStream().toList() : List.of(node);
    if (!items.stream().allMatch(JsonNode::isValueNode)) {
      throw new InputException(key + " takes text or numbers, not a table or a nested list");
    }
    return items.stream().map(JsonNode::asText).toList();
  }
}
