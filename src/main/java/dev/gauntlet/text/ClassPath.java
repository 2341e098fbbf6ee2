package dev.gauntlet.text;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The class path of the running Gauntlet, for the compiler and for the JVMs that it starts. */
public final class ClassPath {
  private ClassPath() {}

  /** The absolute entries, including those of the class loader of a build tool or a notebook. */
  public static List<Path> entries() {
    Set<Path> entries = new LinkedHashSet<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      entries.add(Path.of(entry).toAbsolutePath().normalize());
    }
    for (ClassLoader loader = ClassPath.class.getClassLoader();
        loader != null;
        loader = loader.getParent()) {
      if (loader instanceof URLClassLoader withUrls) {
        Stream.of(withUrls.getURLs())
            .map(FileUtils::toFile)
            .filter(Objects::nonNull)
            .forEach(file -> entries.add(file.toPath().toAbsolutePath().normalize()));
      }
    }
    return List.copyOf(entries);
  }

  /** The entries as the value of {@code -cp}. */
  public static String text() {
    return entries().stream().map(Path::toString).collect(joining(File.pathSeparator));
  }
}
