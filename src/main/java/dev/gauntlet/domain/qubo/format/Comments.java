package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.text.Names;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Recognises comment lines, and the comments that say something about the objective. */
final class Comments {
  private static final String START = "(?i)[#%c]+\\h*+(?:(?:objective|energy)[\\h_-]?)?";
  private static final Pattern OFFSET =
      Pattern.compile(
          START
              + "(?:offset|constant(?: term)?)\\h*+[=:]?\\h*+([-+]?\\.?\\d[\\d.,]*+(?:e[-+]?\\d++)?)");
  private static final Pattern OBJECTIVE_KEY =
      Pattern.compile(
          START
              + "(offset|constant|scale|sense|vartype|maximi[sz]e)\\b|.*?\\b(offset|constant)\\b.*\\d");
  private static final Pattern SCALE_OF_ONE = Pattern.compile(START + "scale[\\h=:]++1(\\.0*+)?");

  private Comments() {}

  /**
   * Whether a line begins with {@code #}, with {@code %}, or with a {@code c} that begins no word.
   */
  static boolean isComment(Line line) {
    String text = line.text();
    return switch (text.charAt(0)) {
      case '#', '%' -> true;
      case 'c', 'C' -> text.length() == 1 || !Character.isLetter(text.charAt(1));
      default -> false;
    };
  }

  /**
   * Whether a line is a comment in qbsolv and DIMACS files, where any first {@code c} starts one.
   */
  static boolean isDimacsComment(Line line) {
    return "#%cC".indexOf(line.text().charAt(0)) >= 0;
  }

  /**
   * The number in a comment such as {@code c offset : 5} or {@code # ObjectiveOffset 10}, as text.
   */
  static Optional<String> offset(Line comment) {
    Matcher offset = OFFSET.matcher(comment.text());
    return offset.matches() ? Optional.of(offset.group(1)) : Optional.empty();
  }

  /** Warns if a comment that the reader does not use seems to change the objective. */
  static void warnIfAboutObjective(Line comment, InstanceCollector file) {
    Matcher key = OBJECTIVE_KEY.matcher(comment.text());
    if (key.lookingAt() && !SCALE_OF_ONE.matcher(comment.text()).matches()) {
      file.warn(
          (key.group(1) == null ? key.group(2) : key.group(1)).toLowerCase(Locale.ROOT),
          comment,
          "the comment '" + Names.shortened(comment.text()) + "' is not applied to the objective");
    }
  }
}
