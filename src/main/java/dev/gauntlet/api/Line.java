package dev.gauntlet.api;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A line of an input file, with its file and number for error messages.
 *
 * @param path the file, as the user named it
 * @param number the line's number, from 1, blank lines counted
 * @param text the line without the spaces around it
 */
public record Line(String path, int number, String text) {

  /** The parts of the line between its spaces and tabs. */
  public List<String> words() {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int end = 0; end <= text.length(); end++) {
      if (end == text.length()
          || text.charAt(end) == '\t'
          || Character.isSpaceChar(text.charAt(end))) {
        if (end > start) {
          words.add(text.substring(start, end));
        }
        start = end + 1;
      }
    }
    return words.isEmpty() ? List.of("") : words;
  }

  /**
   * Reads a part of this line as a whole number.
   *
   * @param what names the number in an error, as in "the width"
   * @throws InputException if it is no whole number from {@code min} to {@code max}
   */
  public int integer(String part, String what, int min, int max) {
    return read(() -> (int) Parameter.wholeNumber(part, what, min, max));
  }

  /** Returns what a parser makes of this line, and has its {@link InputException} name the line. */
  public <T> T read(Supplier<T> parser) {
    try {
      return parser.get();
    } catch (InputException e) {
      throw e.at(place());
    }
  }

  /** Returns, for the caller to throw, an error that names this file and line. */
  public InputException error(String cause) {
    return new InputException(cause).at(place());
  }

  /** The file and line, as in {@code boards.txt:12}. */
  public String place() {
    return path + ":" + number;
  }
}
