package dev.gauntlet.problems;

import static java.util.Comparator.comparing;
import static java.util.Objects.requireNonNull;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Options;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.catalogue.Catalogue;
import dev.gauntlet.catalogue.NamedSet;
import dev.gauntlet.plugin.Registry;
import dev.gauntlet.process.CommandPaths;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/**
 * Finds and reads the sets that settings name. Each file is read from disk once and its bytes are
 * kept, so what is checked, hashed and solved is the same even if the file changes meanwhile.
 */
public final class SetLoader {
  private static final long LARGEST_FILE = 1L << 30;

  private final Registry registry;
  private final Catalogue catalogue = new Catalogue();
  private final Map<String, byte[]> contents = new HashMap<>();
  private final List<InstanceSet<?>> loaded = new ArrayList<>();

  public SetLoader(Registry registry) {
    this.registry = registry;
  }

  /** The bytes of every file read so far, by hash. */
  public Map<String, byte[]> contents() {
    return contents;
  }

  /** Reads the sets of the key {@code problems}. */
  public List<InstanceSet<?>> load(Settings settings) {
    List<SettingValue> problems = settings.required(Setting.PROBLEMS);
    Domain<?, ?> domain =
        settings
            .find(Setting.DOMAIN)
            .or(
                () ->
                    named(problems.get(0))
                        .map(set -> SettingValue.ofFlag(Setting.DOMAIN, set.domain())))
            .orElseGet(() -> settings.required(Setting.DOMAIN).get(0))
            .as(registry::domain);
    Options with = Assignment.options(settings.all(Setting.WITH), domain.parameters());
    List<InstanceSet<?>> sets = new ArrayList<>();
    for (SettingValue value : problems) {
      InstanceSet<?> set = load(domain, with, value);
      if (sets.contains(set)) {
        throw value.error("'" + value.text() + "' is given twice");
      }
      sets.add(set);
    }
    return sets;
  }

  private InstanceSet<?> load(Domain<?, ?> domain, Options with, SettingValue value) {
    Optional<NamedSet> named = named(value);
    if (named.isPresent() && !named.get().domain().equals(domain.name())) {
      throw value.error(value.text() + " is no set of the domain " + domain.name());
    }
    List<SetSource.InputFile> files =
        named.isPresent()
            ? named.get().problemFiles().stream()
                .map(path -> keep(path, named.get().find(path).orElseThrow()))
                .toList()
            : filesOf(value).stream().map(this::keep).toList();
    String stem = named.map(NamedSet::name).orElseGet(() -> stem(value.path()));
    Map<String, String> given = new TreeMap<>(named.map(NamedSet::with).orElse(Map.of()));
    given.putAll(with.given());
    for (String name : candidateNames(stem, value, with)) {
      SetSource source =
          new SetSource(domain.name(), name, given, rules(domain, given), files, List.of());
      Optional<InstanceSet<?>> namesake =
          loaded.stream()
              .filter(set -> set.domain().equals(domain) && set.source().name().equals(name))
              .findFirst();
      if (namesake.isEmpty()) {
        loaded.add(new InstanceSet<>(domain, source, this::opener, path -> companion(path, named)));
        return loaded.get(loaded.size() - 1);
      }
      if (namesake.get().source().readsLike(source)) {
        return namesake.get();
      }
    }
    throw value.error("too many different sets are called '" + stem + "'");
  }

  /** A file may move, since a change in its content shows in the instances. */
  private static Map<String, String> rules(Domain<?, ?> domain, Map<String, String> with) {
    Map<String, String> rules = new TreeMap<>(with);
    for (Parameter<?> parameter : domain.parameters()) {
      if (parameter.isFile()) {
        rules.remove(parameter.name());
      } else if (parameter.isCommand()) {
        rules.computeIfPresent(
            parameter.name(), (name, command) -> CommandPaths.byContent(command));
      }
    }
    return rules;
  }

  /** A set is called after its file; more is added only to tell two sets apart. */
  private static List<String> candidateNames(String stem, SettingValue value, Options with) {
    String options = with.given().isEmpty() ? "" : " " + with.given();
    return Stream.of(stem, stem + options, value.text() + options).map(Names::printable).toList();
  }

  private static String stem(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return name == null || Files.isDirectory(path)
        ? String.valueOf(name)
        : TextFile.at(name).stem();
  }

  private Optional<NamedSet> named(SettingValue value) {
    return Files.exists(value.path()) ? Optional.empty() : catalogue.set(value.text());
  }

  private List<Path> filesOf(SettingValue value) {
    if (!Files.exists(value.path())) {
      throw value.error(
          "there is no file, folder or bundled set '%s'.%s"
              .formatted(value.path(), Names.suggestion(value.text(), catalogue.setNames())));
    }
    return filesAt(value);
  }

  /** A file, or those in a folder and below it that are not hidden, in natural order. */
  public static List<Path> filesAt(SettingValue value) {
    Path path = value.path();
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> tree = Files.walk(path, java.nio.file.FileVisitOption.FOLLOW_LINKS)) {
      List<Path> files =
          tree.filter(file -> !Files.isDirectory(file) && !isHidden(path.relativize(file)))
              .sorted(comparing(Path::toString, Names.NATURAL_ORDER))
              .toList();
      if (files.isEmpty()) {
        throw value.error("the folder '" + path + "' holds no file");
      }
      return files;
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path.toString(), e);
    } catch (UncheckedIOException e) {
      throw ErrorMessages.unreadable(path.toString(), requireNonNull(e.getCause()));
    }
  }

  private static boolean isHidden(Path relative) {
    return StreamSupport.stream(relative.spliterator(), false)
        .anyMatch(part -> part.toString().startsWith("."));
  }

  private Optional<SetSource.InputFile> companion(String path, Optional<NamedSet> set) {
    return set.isPresent() && !Path.of(path).isAbsolute()
        ? set.get().find(path).map(opener -> keep(path, opener))
        : TextFile.onDisk(path).map(found -> keep(Path.of(path)));
  }

  private SetSource.InputFile keep(Path file) {
    if (file.toFile().length() > LARGEST_FILE) {
      throw new InputException("a problem file may have 1 GB at most").at(file.toString());
    }
    return keep(file.toString(), () -> Files.newInputStream(file));
  }

  private SetSource.InputFile keep(String path, TextFile.Opener opener) {
    try (InputStream stream = opener.open()) {
      byte[] bytes = stream.readAllBytes();
      String hash = Hashes.sha256(bytes);
      contents.put(hash, bytes);
      return new SetSource.InputFile(path, hash);
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path, e);
    }
  }

  private TextFile.Opener opener(String hash) {
    return () -> new ByteArrayInputStream(requireNonNull(contents.get(hash)));
  }
}
