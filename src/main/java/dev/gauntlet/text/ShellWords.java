package dev.gauntlet.text;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Looks into a shell script without running it. Unlike a shell it expands nothing and refuses
 * nothing, so the result is only good for finding the names that a script mentions.
 */
public final class ShellWords {
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s)[;&|()<>`\\n]|(?:'[^']*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|\\\\.|[^\\s;&|()<>`'\"\\\\]++)++");
  private static final Pattern QUOTING =
      Pattern.compile("(?s)'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)");

  private ShellWords() {}

  /** The words without their quotes. Each operator character, such as a semicolon, is a word. */
  public static List<String> of(String script) {
    return TOKEN
        .matcher(script)
        .results()
        .map(
            token ->
                QUOTING
                    .matcher(token.group())
                    .replaceAll(quoted -> Matcher.quoteReplacement(unquoted(quoted))))
        .toList();
  }

  private static String unquoted(MatchResult quoted) {
    if (quoted.group(2) != null) {
      return quoted.group(2).replaceAll("\\\\([\"\\\\$`])", "$1");
    }
    return quoted.group(1) != null ? quoted.group(1) : quoted.group(3);
  }
}
