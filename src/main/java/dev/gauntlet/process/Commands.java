package dev.gauntlet.process;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Splits a command into words as a POSIX shell would. Nothing is expanded, and no shell runs it.
 */
public final class Commands {
  private static final Pattern PIECE =
      Pattern.compile(
          "(?s)(\\s+)|'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)|([^\\s'\"\\\\]+)");
  private static final Pattern SHELL_SYNTAX = Pattern.compile("\\|\\|?|&&?|;|\\d?[<>].*");

  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([A-Za-z_][\\w-]*)}");

  private Commands() {}

  /** The words of a command; there is at least one. */
  public static List<String> split(String command) {
    List<String> words = new ArrayList<>();
    boolean inWord = false;
    Matcher piece = PIECE.matcher(command);
    for (int place = 0; place < command.length(); place = piece.end()) {
      if (!piece.region(place, command.length()).lookingAt()) {
        throw new InputException(
            "a quote or a backslash is left open in: " + Names.shortened(command));
      }
      if (!inWord && piece.group(5) != null && SHELL_SYNTAX.matcher(piece.group(5)).matches()) {
        throw new InputException(
            "no shell runs a command, so '%s' would be passed on as it is; quote it, or use sh -c '...'"
                .formatted(piece.group(5)));
      }
      if (piece.group(1) == null) {
        words.add((inWord ? words.remove(words.size() - 1) : "") + literal(piece));
      }
      inWord = piece.group(1) == null;
    }
    if (words.isEmpty()) {
      throw new InputException("the command is empty");
    }
    return words;
  }

  private static String literal(Matcher piece) {
    if (piece.group(3) != null) {
      return piece.group(3).replaceAll("\\\\([\"\\\\$`])", "$1");
    }
    return Stream.of(piece.group(2), piece.group(4), piece.group(5))
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  /** The names in braces that a word holds. */
  public static List<String> placeholders(String word) {
    return PLACEHOLDER.matcher(word).results().map(found -> found.group(1)).toList();
  }

  /**
   * Puts values in place of their names in braces. A value never becomes more than part of one
   * word.
   */
  public static List<String> fill(List<String> words, Map<String, String> values) {
    return words.stream()
        .map(
            word ->
                PLACEHOLDER
                    .matcher(word)
                    .replaceAll(
                        found ->
                            Matcher.quoteReplacement(
                                values.getOrDefault(found.group(1), found.group()))))
        .toList();
  }

  /** The command that a shell, or {@link #split}, would take for these words. */
  public static String quoted(List<String> words) {
    return words.stream()
        .map(
            word -> word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", "'\\''") + "'")
        .collect(joining(" "));
  }
}
