package dev.gauntlet.text;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Finds the user's cache folder, by the convention of each operating system. */
public final class Cache {
  private static final String NAME = "gauntlet";

  private Cache() {}

  public static Path folder() {
    return folder(System::getProperty, System::getenv);
  }

  public static Path folder(UnaryOperator<String> properties, UnaryOperator<String> environment) {
    String system = properties.apply("os.name");
    Path home = path(environment, "HOME").orElseGet(() -> Path.of(properties.apply("user.home")));
    Path systemDefault =
        system.startsWith("Windows")
            ? path(environment, "LOCALAPPDATA").orElse(home.resolve("AppData/Local"))
            : home.resolve(system.startsWith("Mac") ? "Library/Caches" : ".cache");
    return path(properties, "gauntlet.cache")
        .or(() -> path(environment, "GAUNTLET_CACHE"))
        .orElse(
            path(environment, "XDG_CACHE_HOME")
                .filter(Path::isAbsolute)
                .orElse(systemDefault)
                .resolve(NAME));
  }

  private static Optional<Path> path(UnaryOperator<String> settings, String key) {
    return Optional.ofNullable(settings.apply(key)).filter(text -> !text.isBlank()).map(Path::of);
  }
}
