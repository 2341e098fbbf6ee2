package dev.gauntlet.process;

import static java.util.stream.Collectors.joining;

import dev.gauntlet.api.InputException;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.SystemEncoding;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.SystemUtils;

/**
 * Splits a command into words as a POSIX shell would. Nothing is expanded, and no shell runs it. On
 * Windows a backslash separates the names of a path, so there it escapes nothing.
 */
public final class Commands {
  private static final Pattern POSIX_PIECE =
      Pattern.compile(
          "(?s)(?<space>\\s+)|'(?<single>[^']*+)'|\"(?<double>(?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(?<escaped>.)|(?<bare>[^\\s'\"\\\\]+)");
  private static final Pattern WINDOWS_PIECE =
      Pattern.compile(
          "(?<space>\\s+)|'(?<single>[^']*+)'|\"(?<double>[^\"]*+)\"|(?<bare>[^\\s'\"]+)");
  private static final Pattern SHELL_SYNTAX = Pattern.compile("\\|\\|?|&&?|;|\\d?[<>].*");

  private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([A-Za-z_][\\w-]*)}");

  private Commands() {}

  /** The words of a command; there is at least one. */
  public static List<String> split(String command) {
    return split(command, SystemUtils.IS_OS_WINDOWS);
  }

  static List<String> split(String command, boolean isWindows) {
    SystemEncoding.require(command);
    List<String> words = new ArrayList<>();
    boolean inWord = false;
    Matcher piece = (isWindows ? WINDOWS_PIECE : POSIX_PIECE).matcher(command);
    for (int index = 0; index < command.length(); index = piece.end()) {
      if (!piece.region(index, command.length()).lookingAt()) {
        throw new InputException(
            "a quote or a backslash is left open in: " + Names.shortened(command));
      }
      String bare = piece.group("bare");
      if (!inWord && bare != null && SHELL_SYNTAX.matcher(bare).matches()) {
        throw new InputException(
            "no shell runs a command, so '%s' would be passed on as it is; quote it, or use sh -c '...'"
                .formatted(bare));
      }
      boolean isSpace = piece.group("space") != null;
      if (!isSpace) {
        words.add((inWord ? words.remove(words.size() - 1) : "") + literal(piece, isWindows));
      }
      inWord = !isSpace;
    }
    if (words.isEmpty()) {
      throw new InputException("the command is empty");
    }
    return words;
  }

  /** Returns the text that a piece of a word stands for, without its quotes and escapes. */
  private static String literal(Matcher piece, boolean isWindows) {
    String inDoubleQuotes = piece.group("double");
    if (inDoubleQuotes != null) {
      return isWindows ? inDoubleQuotes : inDoubleQuotes.replaceAll("\\\\([\"\\\\$`])", "$1");
    }
    return Stream.of("single", "bare", "escaped")
        .map(piece::group)
        .filter(Objects::nonNull)
        .findFirst()
        .orElseThrow();
  }

  /** The names in braces that a word holds. */
  public static List<String> placeholders(String word) {
    return PLACEHOLDER.matcher(word).results().map(found -> found.group(1)).toList();
  }

  /**
   * Replaces each name in braces by its value. A value is never split into several words, even if
   * it contains spaces.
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

  /**
   * Joins words into a command, with quotes, so that a shell or {@link #split} gives the same words
   * back.
   */
  public static String quoted(List<String> words) {
    return quoted(words, SystemUtils.IS_OS_WINDOWS);
  }

  static String quoted(List<String> words, boolean isWindows) {
    String apostrophe = isWindows ? "'\"'\"'" : "'\\''";
    return words.stream()
        .map(
            word ->
                word.matches("[\\w@%+=:,./-]+") ? word : "'" + word.replace("'", apostrophe) + "'")
        .collect(joining(" "));
  }
}
