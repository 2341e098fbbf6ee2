package dev.gauntlet.catalogue;

import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A set that users give by its name and not by a path. */
public sealed interface NamedSet permits Catalogue.Entry, PublicSet {
  /** The name of the set, in the form {@code domain/word}. */
  String name();

  String description();

  /** The domain options with which the set is read, unless the user gives others. */
  Map<String, String> with();

  /** The paths of the set's problem files, which are the same on every machine. */
  List<String> problemFiles();

  /**
   * Returns the opener of a problem file, or of a companion file that a problem file or an option
   * names.
   */
  Optional<TextFile.Opener> find(String path);

  default String domain() {
    return name().substring(0, name().indexOf('/'));
  }
}
