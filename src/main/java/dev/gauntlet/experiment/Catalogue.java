package dev.gauntlet.experiment;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.text.TextFile;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The sets and experiments that travel inside the jar. */
public final class Catalogue {
  private static final String FOLDER = "/dev/gauntlet/problems/";

  private final JsonNode root = new Toml(file("catalogue.toml")).root();

  /**
   * A bundled set or experiment.
   *
   * @param name what the user calls it; a set's name is its domain, a slash and a word
   * @param file its place among the bundled files
   * @param description what it is for
   * @param with the options of the domain that a set is read with, unless the user gives others
   */
  public record Entry(String name, String file, String description, Map<String, String> with) {
    /** The domain of a set. */
    public String domain() {
      return name.substring(0, name.indexOf('/'));
    }
  }

  /** The bundled sets. */
  public List<Entry> sets() {
    return entries("set");
  }

  /** The bundled experiments. */
  public List<Entry> experiments() {
    return entries("experiment");
  }

  Optional<Entry> set(String name) {
    return sets().stream().filter(set -> set.name().equalsIgnoreCase(name)).findFirst();
  }

  private List<Entry> entries(String kind) {
    return root.path(kind)
        .valueStream()
        .map(
            entry ->
                new Entry(
                    entry.path("name").asText(),
                    entry.path("file").asText(),
                    entry.path("description").asText(),
                    entry
                        .path("with")
                        .propertyStream()
                        .collect(toMap(Map.Entry::getKey, option -> option.getValue().asText()))))
        .toList();
  }

  /** A bundled file. */
  public static TextFile file(String name) {
    return new TextFile(name, () -> open(name), Catalogue::find);
  }

  static Optional<TextFile.Opener> find(String path) {
    return Optional.ofNullable(Catalogue.class.getResource(FOLDER + path.replace('\\', '/')))
        .map(url -> url::openStream);
  }

  static InputStream open(String name) {
    return requireNonNull(Catalogue.class.getResourceAsStream(FOLDER + name), name);
  }
}
