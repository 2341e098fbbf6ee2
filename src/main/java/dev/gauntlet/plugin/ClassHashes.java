package dev.gauntlet.plugin;

import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.TextFile;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.URL;
import java.security.CodeSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;

/** Follows the references between class files, to hash just the code that a solver uses. */
public final class ClassHashes {
  /** The tags and sizes of a class file's constants are from the JVM specification, section 4.4. */
  private static final int TEXT_TAG = 1;

  private static final int CLASS_TAG = 7;
  private static final int BYTES_BEFORE_CONSTANTS = 8;

  private ClassHashes() {}

  /** Whether a class was loaded by Gauntlet's own class loader, but from another jar or folder. */
  static boolean isUsersOwn(Class<?> type) {
    return type.getClassLoader() == ClassHashes.class.getClassLoader()
        && !origin(type).equals(origin(ClassHashes.class));
  }

  private static String origin(Class<?> type) {
    return Optional.ofNullable(type.getProtectionDomain().getCodeSource())
        .map(CodeSource::getLocation)
        .map(URL::toString)
        .orElse("");
  }

  /** The hash of a class and of all classes of its jar or folder that it uses, directly or not. */
  static String of(Class<?> type) {
    Map<String, String> hashes =
        reachable(
            type.getName(),
            file ->
                Optional.ofNullable(type.getClassLoader().getResource(file))
                    .filter(url -> url.toString().contains(origin(type)))
                    .map(url -> new TextFile(url.toString(), url::openStream).bytes()));
    return Hashes.shortHash(hashes.toString());
  }

  /**
   * The hashes of a class and of the classes that it uses, by the relative paths of their files.
   *
   * @param files gives the content of a class file, unless that class is not to be followed
   */
  public static Map<String, String> reachable(
      String className, Function<String, Optional<byte[]>> files) {
    Map<String, String> hashes = new TreeMap<>();
    Set<String> seen = new HashSet<>(Set.of(className.replace('.', '/')));
    Deque<String> open = new ArrayDeque<>(seen);
    while (!open.isEmpty()) {
      String file = open.remove() + ".class";
      files
          .apply(file)
          .ifPresent(
              code -> {
                hashes.put(file, Hashes.sha256(code));
                namedClasses(code).stream().filter(seen::add).forEach(open::add);
              });
    }
    return hashes;
  }

  private static List<String> namedClasses(byte[] code) {
    DataInputStream in = new DataInputStream(new ByteArrayInputStream(code));
    Map<Integer, String> texts = new HashMap<>();
    List<Integer> classNames = new ArrayList<>();
    try {
      in.skipNBytes(BYTES_BEFORE_CONSTANTS);
      int count = in.readUnsignedShort();
      for (int index = 1; index < count; index++) {
        switch (in.readUnsignedByte()) {
          case TEXT_TAG -> texts.put(index, in.readUTF());
          case CLASS_TAG -> classNames.add(in.readUnsignedShort());
          case 8, 16, 19, 20 -> in.skipNBytes(2);
          case 15 -> in.skipNBytes(3);
          case 5, 6 -> {
            in.skipNBytes(8);
            index++; // A long or a double takes two entries.
          }
          default -> in.skipNBytes(4);
        }
      }
    } catch (IOException e) {
      return List.of(); // The JVM will refuse this damaged file with a better message.
    }
    return classNames.stream().map(texts::get).filter(Objects::nonNull).toList();
  }
}
