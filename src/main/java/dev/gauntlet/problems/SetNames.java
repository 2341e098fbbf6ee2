package dev.gauntlet.problems;

import dev.gauntlet.api.Options;
import dev.gauntlet.catalogue.NamedSet;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TextFile;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Names the problem sets of a batch. A set is called after its file or folder, and more is added
 * only to tell two sets apart. A set that the results folder already has keeps the name that it has
 * there.
 */
final class SetNames {
  private final Options with;
  private final Map<String, Set<Path>> pathsByStem = new HashMap<>();
  private final List<SetSource> stored;

  SetNames(Settings settings, Options with, List<SetSource> stored) {
    this.stored = stored;
    this.with = with;
    for (SettingValue value : settings.all(Setting.PROBLEMS)) {
      pathsByStem
          .computeIfAbsent(stem(value.path()), stem -> new HashSet<>())
          .add(value.path().toAbsolutePath().normalize());
    }
  }

  /** The names that a set may take, best first. */
  List<String> candidates(
      SettingValue value, Optional<NamedSet> named, SetSource source, List<InstanceSet<?>> loaded) {
    String stem = named.map(NamedSet::name).orElseGet(() -> stem(value.path()));
    String path =
        named.isPresent()
            ? stem
            : Path.of(value.text()).normalize().toString().replace(File.separatorChar, '/');
    boolean sharesStem =
        pathsByStem.getOrDefault(stem, Set.of()).size() > 1
            || loaded.stream()
                .map(InstanceSet::source)
                .anyMatch(
                    other ->
                        other.domain().equals(source.domain())
                            && other.name().equals(stem)
                            && !other.hashes().equals(source.hashes()));
    String name = sharesStem ? path : stem;
    String options = with.given().isEmpty() ? "" : " " + with.given();
    Stream<String> earlier =
        stored.stream()
            .filter(
                other ->
                    other.domain().equals(source.domain())
                        && other.rules().equals(source.rules())
                        && other.files().equals(source.files()))
            .map(SetSource::name);
    return Stream.concat(
            earlier, Stream.of(name, name + options, path + options).map(Names::printable))
        .toList();
  }

  private static String stem(Path path) {
    Path name = path.toAbsolutePath().normalize().getFileName();
    return name == null || Files.isDirectory(path)
        ? String.valueOf(name)
        : TextFile.at(name).stem();
  }
}
