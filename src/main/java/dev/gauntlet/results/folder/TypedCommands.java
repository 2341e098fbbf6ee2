package dev.gauntlet.results.folder;

import static java.util.Objects.requireNonNullElse;

import dev.gauntlet.api.Domain;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.problems.InstanceSet;
import dev.gauntlet.problems.SetSource;
import dev.gauntlet.process.Commands;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.settings.Settings;
import dev.gauntlet.text.AtomicFile;
import dev.gauntlet.text.Hashes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.TempFolder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.TreeMap;

/**
 * Proves that the scorer or tester of a set was typed by this user for this very folder. A folder
 * may come from someone else, so no other stored command is ever run.
 *
 * <p>The proof is a hash of the set's options and of the identity that the file system gives to the
 * folder. It lies in a file that belongs to the user. So it holds after a move, but not after a
 * copy, a download or an edit of the manifest.
 */
public final class TypedCommands {
  private static final String NAME = ".commands";

  private TypedCommands() {}

  /** Records that the user has just given the commands of these sets. */
  static void record(Path folder, List<InstanceSet<?>> sets) throws IOException {
    List<SetSource> sources =
        sets.stream()
            .filter(set -> !commandsOf(set.domain(), set.source()).isEmpty())
            .map(InstanceSet::source)
            .toList();
    if (!sources.isEmpty()) {
      Properties proofs = read(folder);
      for (SetSource source : sources) {
        proofs.setProperty(keyOf(source), proofOf(folder, source));
      }
      AtomicFile.write(folder.resolve(NAME), stream -> proofs.store(stream, null));
    }
  }

  /**
   * Refuses a stored set that has a command which was not typed for this folder, and which the
   * flags do not give again.
   */
  public static void require(Path folder, SetSource source, Domain<?, ?> domain, Settings flags)
      throws IOException {
    List<String> stored = new ArrayList<>(commandsOf(domain, source));
    stored.removeAll(
        Assignment.options(flags.all(Setting.WITH), domain.parameters()).given().keySet());
    if (!stored.isEmpty()
        && !proofOf(folder, source).equals(read(folder).getProperty(keyOf(source)))) {
      throw new InputException(
              "a stored command is run only if you typed it for this folder, and this one may come from elsewhere; to run it, add --with "
                  + Commands.quoted(
                      List.of(
                          Names.printable(stored.get(0) + "=" + source.with().get(stored.get(0))))))
          .at(folder.toString());
    }
  }

  private static List<String> commandsOf(Domain<?, ?> domain, SetSource source) {
    return domain.parameters().stream()
        .filter(Parameter::isCommand)
        .map(Parameter::name)
        .filter(source.with()::containsKey)
        .toList();
  }

  /** A set has only one proof, so that a folder from elsewhere cannot bring many guesses. */
  private static String keyOf(SetSource source) {
    return Hashes.shortHash(source.domain() + "\n" + source.name());
  }

  private static String proofOf(Path folder, SetSource source) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(folder, BasicFileAttributes.class);
    Object identity = requireNonNullElse(attributes.fileKey(), attributes.creationTime());
    return Hashes.sha256(identity + "\n" + new TreeMap<>(source.with()));
  }

  private static Properties read(Path folder) throws IOException {
    Properties proofs = new Properties();
    Path file = folder.resolve(NAME);
    if (Files.isRegularFile(file) && belongsToUser(file)) {
      try (InputStream stream = Files.newInputStream(file)) {
        proofs.load(stream);
      } catch (IllegalArgumentException e) {
        proofs.clear(); // A damaged file proves nothing.
      }
    }
    return proofs;
  }

  /**
   * A user may have no name, as in a container, so the owner is compared with that of a new folder.
   */
  private static boolean belongsToUser(Path file) throws IOException {
    try (TempFolder own = new TempFolder()) {
      return Files.getOwner(file).equals(Files.getOwner(own.path()));
    }
  }
}
