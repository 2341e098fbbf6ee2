package dev.gauntlet.catalogue;

import dev.gauntlet.text.TextFile;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A set that users give by its name and not by a path. */
public sealed interface NamedSet permits Catalogue.Entry, PublicSet {
  /** Its domain, a slash and a word. */
  String name();

  String description();

  /** The options of the domain that it is read with, unless the user gives others. */
  Map<String, String> with();

  /** The paths of its problem files, which are the same on every machine. */
  List<String> problemFiles();

  /** Returns the opener of a problem file, or of a companion of one. */
  Optional<TextFile.Opener> find(String path);

  default String domain() {
    return name().substring(0, name().indexOf('/'));
  }
}
