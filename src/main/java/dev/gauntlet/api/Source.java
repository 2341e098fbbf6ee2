package dev.gauntlet.api;

import java.io.Reader;
import java.util.Optional;
import java.util.stream.Stream;

/** An input file. Its text is already unzipped and decoded, and has no byte order mark. */
public interface Source {
  /** The path as the user gave it, for messages. */
  String path();

  /** The file's name without folder or extension. */
  String stem();

  /** The lines that are not blank, in order. */
  Stream<Line> lines();

  /** Opens the whole text, blank lines and spaces included. */
  Reader reader();

  /** The file's bytes, as they are. */
  byte[] bytes();

  /**
   * Another file that this one needs, if it exists. The results folder keeps a copy of it too.
   *
   * @param path a path from this file's folder, or the value of a {@link Parameter#file} option
   */
  Optional<Source> companion(String path);
}
