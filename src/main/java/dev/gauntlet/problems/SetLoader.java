package dev.gauntlet.problems;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Domain;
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
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.SystemEncoding;
import dev.gauntlet.text.TextFile;
import java.io.ByteArrayInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * Finds and reads the problem sets that settings name. Each file is read from disk once and its
 * bytes are kept, so what is checked, hashed and solved is the same even if the file changes
 * meanwhile.
 */
public final class SetLoader {
  private static final long MAX_SET_BYTES = 4L << 30;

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

  /** The domain that some settings name, or else that of their first bundled or public set. */
  public Domain<?, ?> domainOf(Settings settings) {
    return settings
        .find(Setting.DOMAIN)
        .or(
            () ->
                named(settings.required(Setting.PROBLEMS).get(0))
                    .map(set -> SettingValue.ofFlag(Setting.DOMAIN, set.domain())))
        .orElseGet(() -> settings.required(Setting.DOMAIN).get(0))
        .as(registry::domain);
  }

  /** Reads the sets of the key {@code problems}. */
  public List<InstanceSet<?>> load(Settings settings) {
    List<SettingValue> problems = settings.required(Setting.PROBLEMS);
    Domain<?, ?> domain = domainOf(settings);
    Options with = Assignment.options(settings.all(Setting.WITH), domain.parameters());
    StoredPlan stored = new StoredPlan(settings);
    SetNames names = new SetNames(settings, with, stored.sets());
    List<InstanceSet<?>> sets = new ArrayList<>();

    for (SettingValue value : problems) {
      InstanceSet<?> set = load(domain, with, value, names, stored);
      if (sets.contains(set)) {
        throw value.error("'" + value.text() + "' is given twice");
      }
      sets.add(set);
    }
    return sets;
  }

  /**
   * Reads a set again from a folder that holds each of its files under its hash. The key {@code
   * with} overrides the stored options.
   */
  public InstanceSet<?> reload(SetSource stored, Path copies, Settings settings) {
    Domain<?, ?> domain = registry.domain(stored.domain());
    Map<String, String> with = new TreeMap<>(stored.with());
    with.putAll(Assignment.options(settings.all(Setting.WITH), domain.parameters()).given());
    stored
        .allFiles()
        .forEach(
            file ->
                contents.put(file.sha256(), TextFile.at(copies.resolve(file.sha256())).bytes()));
    return new InstanceSet<>(
        domain,
        new SetSource(
            stored.domain(),
            stored.name(),
            with,
            rules(domain, with),
            stored.files(),
            stored.companions()),
        this::opener,
        path ->
            stored.companions().stream()
                .filter(file -> file.path().equals(path))
                .findFirst()
                .or(
                    () ->
                        with.equals(stored.with())
                            ? Optional.empty()
                            : companion(path, Optional.empty())));
  }

  private InstanceSet<?> load(
      Domain<?, ?> domain, Options with, SettingValue value, SetNames names, StoredPlan stored) {
    Optional<NamedSet> named = named(value);
    if (named.isPresent() && !named.get().domain().equals(domain.name())) {
      throw value.error(value.text() + " is no set of the domain " + domain.name());
    }
    List<String> notes = new ArrayList<>();
    List<SetSource.InputFile> files =
        named.isPresent()
            ? named.get().problemFiles().stream()
                .map(path -> keep(new TextFile(path, named.get().find(path).orElseThrow())))
                .toList()
            : problemFiles(value, stored, notes::add).stream()
                .map(file -> keep(TextFile.at(file)))
                .toList();
    Map<String, String> given = new TreeMap<>(named.map(NamedSet::with).orElse(Map.of()));
    given.putAll(with.given());
    SetSource unnamed =
        new SetSource(domain.name(), "", given, rules(domain, given), files, List.of());
    for (String name : names.candidates(value, named, unnamed, loaded)) {
      Optional<InstanceSet<?>> sameName =
          loaded.stream()
              .filter(set -> set.domain().equals(domain) && set.source().name().equals(name))
              .findFirst();
      if (sameName.isEmpty()) {
        InstanceSet<?> set =
            new InstanceSet<>(
                domain, unnamed.withName(name), this::opener, path -> companion(path, named));
        notes.forEach(set::addNote);
        loaded.add(set);
        return set;
      }
      if (sameName.get().source().readsLike(unnamed)) {
        return sameName.get();
      }
    }
    throw value.error("too many different sets have the name of '" + value.text() + "'");
  }

  /**
   * The options without their paths. A file may move, since a change in it shows in the instances.
   */
  private static Map<String, String> rules(Domain<?, ?> domain, Map<String, String> with) {
    Map<String, String> rules = new TreeMap<>(with);
    for (Parameter<?> parameter : domain.parameters()) {
      if (parameter.isFile()) {
        rules.remove(parameter.name());
      } else if (parameter.isCommand()) {
        rules.remove(parameter.folderKey());
        rules.computeIfPresent(
            parameter.name(), (name, command) -> CommandPaths.byContent(command));
      }
    }
    return rules;
  }

  private Optional<NamedSet> named(SettingValue value) {
    SystemEncoding.require(value.text());
    return Files.exists(value.path()) ? Optional.empty() : catalogue.set(value.text());
  }

  /**
   * A read-me or a backup that the results folder has as an instance stays one, so that no number
   * shifts.
   */
  private List<Path> problemFiles(SettingValue value, StoredPlan stored, Consumer<String> notes) {
    Path path = value.path();
    if (!Files.exists(path)) {
      throw value.error(
          "there is no file, folder or bundled set '%s'.%s"
              .formatted(path, Names.suggestion(value.text(), catalogue.setNames())));
    }
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    List<Path> all = UserFiles.at(path);
    Predicate<Path> isSkipped = file -> UserFiles.holdsNoData(file) && !stored.hasProblemFile(file);
    List<Path> files = all.stream().filter(isSkipped.negate()).toList();
    if (files.isEmpty()) {
      throw value.error("the folder '" + path + "' holds no problem file");
    }
    if (files.stream().mapToLong(file -> file.toFile().length()).sum() > MAX_SET_BYTES) {
      throw value.error("the files in '" + path + "' are larger than the limit of 4 GB for a set");
    }
    if (files.size() < all.size()) {
      String skipped =
          all.stream()
              .filter(isSkipped)
              .map(file -> path.relativize(file).toString())
              .collect(joining(", "));
      notes.accept(
          path
              + ": read-me files, licences and backups are not instances: "
              + Names.shortened(skipped));
    }
    return files;
  }

  private Optional<SetSource.InputFile> companion(String path, Optional<NamedSet> set) {
    return (set.isPresent() && !Path.of(path).isAbsolute()
            ? set.get().find(path)
            : TextFile.onDisk(path))
        .map(opener -> keep(new TextFile(path, opener)));
  }

  private SetSource.InputFile keep(TextFile file) {
    byte[] bytes = file.bytes();
    String hash = Hashes.sha256(bytes);
    contents.put(hash, bytes);
    return new SetSource.InputFile(file.path(), hash);
  }

  private TextFile.Opener opener(String hash) {
    return () -> new ByteArrayInputStream(requireNonNull(contents.get(hash)));
  }
}
