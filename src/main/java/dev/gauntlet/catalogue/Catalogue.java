package dev.gauntlet.catalogue;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.JsonNode;
import dev.gauntlet.text.TextFile;
import dev.gauntlet.text.Toml;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The problem sets and experiments that are bundled in the jar, and the public sets that can be
 * downloaded.
 */
public final class Catalogue {
  private static final String FOLDER = "/dev/gauntlet/problems/";

  /** Each file is parsed once, when it is first needed. */
  private static final class Bundled {
    private static final JsonNode ROOT = new Toml(file("catalogue.toml")).root();
    static final List<Entry> SETS = each(ROOT.path("set"), Catalogue::entry);
    static final List<Entry> EXPERIMENTS = each(ROOT.path("experiment"), Catalogue::entry);
  }

  private static final class Public {
    static final List<PublicSet> SETS =
        each(new Toml(file("public-sets.toml")).root().path("set"), Catalogue::publicSet);
  }

  /**
   * A bundled set or experiment.
   *
   * @param name what the user calls it; a set's name has the form {@code domain/word}
   * @param file its path among the bundled files
   * @param description what it is for
   * @param with the options of the domain that a set is read with, unless the user gives others
   */
  public record Entry(String name, String file, String description, Map<String, String> with)
      implements NamedSet {
    @Override
    public List<String> problemFiles() {
      return List.of(file);
    }

    @Override
    public Optional<TextFile.Opener> find(String path) {
      return Catalogue.find(path);
    }
  }

  /** The bundled sets. */
  public List<Entry> sets() {
    return Bundled.SETS;
  }

  /** The bundled experiments. */
  public List<Entry> experiments() {
    return Bundled.EXPERIMENTS;
  }

  /** The sets that can be downloaded. */
  public List<PublicSet> publicSets() {
    return Public.SETS;
  }

  /** The names of the bundled sets and of the public ones. */
  public List<String> setNames() {
    return Stream.concat(sets().stream(), publicSets().stream()).map(NamedSet::name).toList();
  }

  public Optional<NamedSet> set(String name) {
    return called(name, sets()).or(() -> called(name, publicSets()));
  }

  private static Optional<NamedSet> called(String name, List<? extends NamedSet> sets) {
    return sets.stream()
        .filter(set -> set.name().equalsIgnoreCase(name))
        .map(NamedSet.class::cast)
        .findFirst();
  }

  private static <T> List<T> each(JsonNode array, Function<JsonNode, T> reader) {
    return array.valueStream().map(reader).toList();
  }

  private static Entry entry(JsonNode entry) {
    return new Entry(
        text(entry, "name"), text(entry, "file"), text(entry, "description"), with(entry));
  }

  private static PublicSet publicSet(JsonNode set) {
    return new PublicSet(
        text(set, "name"),
        text(set, "description"),
        text(set, "licence"),
        text(set, "citation"),
        text(set, "best-known"),
        with(set),
        each(set.required("file"), Catalogue::publicFile));
  }

  private static PublicFile publicFile(JsonNode file) {
    URI url = URI.create(text(file, "url"));
    return new PublicFile(
        text(file, "name"),
        checksum(file),
        file.path("companion").asBoolean(),
        file.has("parts")
            ? each(
                file.get("parts"),
                part -> new PublicFile.Part(url.resolve(text(part, "path")), checksum(part)))
            : List.of(new PublicFile.Part(url, checksum(file))),
        recipe(file));
  }

  private static PublicFile.Recipe recipe(JsonNode file) {
    if (file.has("member")) {
      return new PublicFile.Member(text(file, "member"));
    }
    if (file.has("first-line")) {
      return new PublicFile.Rows(file.get("first-line").asInt(), file.required("numbers").asInt());
    }
    return file.has("line")
        ? new PublicFile.LineOfEach(file.get("line").asInt())
        : new PublicFile.Whole();
  }

  private static Checksum checksum(JsonNode file) {
    return new Checksum(file.required("bytes").asInt(), text(file, "sha256"));
  }

  private static Map<String, String> with(JsonNode set) {
    return set.path("with")
        .propertyStream()
        .collect(toMap(Map.Entry::getKey, option -> option.getValue().asText()));
  }

  private static String text(JsonNode table, String key) {
    return table.required(key).asText();
  }

  /** A bundled file. */
  public static TextFile file(String name) {
    return new TextFile(
        name,
        () -> requireNonNull(Catalogue.class.getResourceAsStream(FOLDER + name), name),
        Catalogue::find);
  }

  public static Optional<TextFile.Opener> find(String path) {
    return Optional.ofNullable(Catalogue.class.getResource(FOLDER + path.replace('\\', '/')))
        .map(url -> url::openStream);
  }
}
