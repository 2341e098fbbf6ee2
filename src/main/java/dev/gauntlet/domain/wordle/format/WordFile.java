package dev.gauntlet.domain.wordle.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;

/**
 * The contents of a word file.
 *
 * @param secrets the words that may be the secret
 * @param guesses the further words that the file lists as guesses
 * @param warnings what the user should check about how the file was read
 */
record WordFile(WordList secrets, WordList guesses, List<String> warnings) {
  /** Starts an empty one. If no word length is given, each list's first word sets it. */
  static WordFile empty(OptionalInt letters) {
    return new WordFile(new WordList(letters), new WordList(letters), new ArrayList<>());
  }

  /** Whether a heading or a key names the list of further guesses. */
  static boolean namesGuesses(String name) {
    return name.matches(
        "(?i)((allowed|valid|extra|other|further)[\\h_-]?)?guesses|(allowed|valid)([\\h_-]?words)?|herrings");
  }

  /** Whether a heading or a key names the list of secrets. */
  static boolean namesSecrets(String name) {
    return name.matches("(?i)(possible[\\h_-]?)?(answers|secrets|solutions)");
  }

  /** All words of both lists. */
  List<String> allWords() {
    return Stream.concat(secrets.words().stream(), guesses.words().stream()).toList();
  }

  /** The reader's warnings, and those about repeated words. */
  Stream<String> allWarnings(String path) {
    return Stream.of(
            secrets.repeatWarning().stream(), guesses.repeatWarning().stream(), warnings.stream())
        .flatMap(each -> each)
        .map(warning -> path + ": " + warning);
  }

  /** Returns the lines of a file, and refuses it when they pass the limit. */
  static Stream<Line> lines(Source source) {
    return source
        .lines()
        .map(
            line -> {
              if (line.number() > WordList.MAX_ITEMS) {
                throw line.error(
                    "a word file may have at most "
                        + Numbers.readable(WordList.MAX_ITEMS)
                        + " lines");
              }
              return line;
            });
  }
}
