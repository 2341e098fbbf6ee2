package dev.gauntlet.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.Evaluation;
import dev.gauntlet.api.Heuristic;
import dev.gauntlet.api.Solver;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.TextFile;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/**
 * The user's Java code, as a jar that registers its classes for {@link ServiceLoader}.
 *
 * @param jar the jar's bytes; for sources, it holds them too
 * @param hash the hash of the user's jar, or of the jar that was made from the user's sources
 * @param sources the text of each source file that the user gave, in order
 * @param classes its class files, by their paths in the jar
 */
@SuppressWarnings("ArrayRecordComponent") // It is compared by its hash.
public record Plugin(
    byte[] jar, String hash, List<String> sources, Map<String, ClassFile> classes) {
  /** A class file, with the hash of the jar or the source file that it comes from. */
  record ClassFile(byte[] code, String originHash) {}

  /** The interfaces that a plug-in may implement. */
  static final List<Class<?>> SERVICES =
      List.of(Domain.class, Solver.class, Heuristic.class, Evaluation.class);

  private static final String REGISTRATIONS = "META-INF/services/";

  /** Reads a jar. */
  static Plugin ofJar(SettingValue file, ClassLoader parent) {
    byte[] bytes = TextFile.at(file.path()).bytes();
    Map<String, byte[]> entries = new TreeMap<>();
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(bytes))) {
      for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        entries.put(entry.getName(), zip.readAllBytes());
      }
    } catch (IOException | IllegalArgumentException e) {
      throw file.error(file.text() + " is damaged: " + e.getMessage());
    }
    if (entries.isEmpty()) {
      throw file.error(file.text() + " is neither a jar nor a .java file");
    }
    boolean registers =
        SERVICES.stream()
            .anyMatch(service -> entries.containsKey(REGISTRATIONS + service.getName()));
    String hash = Hashes.sha256(bytes);
    Map<String, ClassFile> classes = new HashMap<>();
    entries.forEach(
        (name, code) -> {
          if (name.endsWith(".class")) {
            classes.put(name, new ClassFile(code, hash));
          }
        });
    return new Plugin(registers ? bytes : registered(entries, parent), hash, List.of(), classes);
  }

  /** Compiles source files together. */
  static Plugin ofSources(List<SettingValue> files, List<Path> jars, ClassLoader parent) {
    Map<String, String> sources = new LinkedHashMap<>();

    files.forEach(
        file ->
            sources.put(
                file.path().toString(),
                new BufferedReader(TextFile.at(file.path()).reader())
                    .lines()
                    .collect(joining("\n", "", "\n"))));
    Map<String, ClassFile> classes = Javac.compile(sources, jars);
    Map<String, byte[]> entries = new TreeMap<>();
    classes.forEach((name, file) -> entries.put(name, file.code()));
    sources.forEach(
        (path, text) ->
            entries.put("sources/" + Path.of(path).getFileName(), text.getBytes(UTF_8)));
    byte[] jar = registered(entries, parent);
    if (entries.keySet().stream().noneMatch(name -> name.startsWith(REGISTRATIONS))) {
      throw files
          .get(0)
          .error(
              "found no public solver, domain, heuristic or evaluation with a public constructor that takes nothing");
    }
    return new Plugin(jar, Hashes.sha256(jar), List.copyOf(sources.values()), classes);
  }

  /** Adds to the entries a registration of each class that can be a service, and packs them. */
  private static byte[] registered(Map<String, byte[]> entries, ClassLoader parent) {
    ClassLoader loader =
        new ClassLoader(parent) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] code =
                Optional.ofNullable(entries.get(name.replace('.', '/') + ".class"))
                    .orElseThrow(() -> new ClassNotFoundException(name));
            return defineClass(name, code, 0, code.length);
          }
        };
    List<Class<?>> classes =
        entries.keySet().stream()
            .filter(name -> name.endsWith(".class"))
            .flatMap(
                name ->
                    instantiable(name.replaceFirst("\\.class$", "").replace('/', '.'), loader)
                        .stream())
            .toList();
    for (Class<?> service : SERVICES) {
      String names =
          classes.stream()
              .filter(service::isAssignableFrom)
              .map(type -> type.getName() + "\n")
              .collect(joining());
      if (!names.isEmpty()) {
        entries.put(REGISTRATIONS + service.getName(), names.getBytes(UTF_8));
      }
    }
    ByteArrayOutputStream jar = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(jar)) {
      for (Map.Entry<String, byte[]> file : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(LocalDateTime.of(2000, 1, 1, 0, 0)); // The same code gives the same jar.
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return jar.toByteArray();
  }

  private static Optional<Class<?>> instantiable(String name, ClassLoader loader) {
    try {
      Class<?> type = loader.loadClass(name);
      boolean canBeMade =
          Modifier.isPublic(type.getModifiers())
              && !Modifier.isAbstract(type.getModifiers())
              && Stream.of(type.getConstructors())
                  .anyMatch(constructor -> constructor.getParameterCount() == 0);
      return canBeMade && type.getClassLoader() == loader ? Optional.of(type) : Optional.empty();
    } catch (ClassNotFoundException | LinkageError e) {
      return Optional.empty(); // A library in the jar may have classes that need what is not there.
    }
  }

  /** Puts the jar among an experiment's files, and returns its hash there. */
  public String keepIn(Map<String, byte[]> contents) {
    String key = Hashes.sha256(jar);
    contents.put(key, jar);
    return key;
  }
}
