package dev.gauntlet.domain.wordle.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.Names;
import java.util.Iterator;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads words that are separated by line ends, spaces, commas or semicolons. The comments {@code #
 * guesses} and {@code # answers} say which list the words below them belong to.
 */
final class PlainWordFile {
  private static final Pattern WORD = Pattern.compile("[^\\h,;\"']+");
  private static final Pattern HEADING =
      Pattern.compile("#++\\h*+([^:(]{1,30}?)\\h*+(\\([^)]*+\\))?+:?");

  /** A comment with one of these words may have been meant as a heading or as an option. */
  private static final Pattern HEADING_WORD =
      Pattern.compile("(?i)\\b(guesses|allowed|valid|hard)\\b");

  private PlainWordFile() {}

  static Stream<String> words(Line line) {
    return WORD.matcher(line.text()).results().map(MatchResult::group);
  }

  static boolean isComment(Line line) {
    return line.text().startsWith("#");
  }

  static boolean isGuessesHeading(Line line) {
    return WordFile.namesGuesses(heading(line));
  }

  private static String heading(Line line) {
    Matcher heading = HEADING.matcher(line.text());
    return heading.matches() ? heading.group(1) : "";
  }

  static WordFile read(Source source, OptionalInt letters) {
    WordFile file = WordFile.empty(letters);
    WordList current = file.secrets();
    for (Iterator<Line> lines = WordFile.lines(source).iterator(); lines.hasNext(); ) {
      Line line = lines.next();
      if (!isComment(line)) {
        WordList list = current;
        words(line).forEach(word -> list.add(word, line::error));
      } else if (isGuessesHeading(line)) {
        current = file.guesses();
      } else if (WordFile.namesSecrets(heading(line))) {
        current = file.secrets();
      } else if (HEADING_WORD.matcher(line.text()).find()
          && !PuzzleReader.STATED_OPTION.matcher(line.text()).matches()) {
        file.warnings()
            .add(
                "the comment '%s' on line %s has no effect; the headings are '# answers' and '# guesses', and hard mode is '# mode=hard'"
                    .formatted(Names.shortened(line.text()), line.number()));
      }
    }
    return file;
  }
}
