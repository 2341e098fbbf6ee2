package dev.gauntlet.domain.wordle.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.Column;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.Table;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads one list of words: as lines, as a CSV or as a JSON array. */
public final class WordList {
  static final int MOST_WORDS = 50_000;

  private static final int SHORTEST = 3;
  private static final int LONGEST = 8;
  private static final int LINES_OF_A_TITLE = 30;
  private static final Column WORD =
      Column.of("word", "words", "answer", "answers", "guess", "guesses", "solution");
  private static final Pattern SEPARATORS = Pattern.compile("[\\h,;\"']+");
  private static final Pattern LETTERS = Pattern.compile("[\\p{L}\\p{M}]+");

  private final String path;
  private final Set<String> words = new LinkedHashSet<>();
  private final List<String> repeats = new ArrayList<>();
  private int letters;
  private boolean mayEndInTotal;

  /** Starts a list whose words have so many letters; with 0, as many as its first has. */
  WordList(String path, int letters) {
    this.path = path;
    this.letters = letters;
  }

  /** A word as it is compared: composed, in its usual width, and in lower case. */
  public static String normal(String word) {
    int[] letters =
        Normalizer.normalize(word.strip(), Normalizer.Form.NFKC)
            .codePoints()
            .map(
                letter ->
                    letter == 'ı' ? letter : Character.toLowerCase(Character.toUpperCase(letter)))
            .toArray();
    return new String(letters, 0, letters.length);
  }

  /** Reads a whole file. */
  WordList read(Source source) {
    List<Line> opening = source.lines().limit(LINES_OF_A_TITLE).toList();
    if (!opening.isEmpty() && opening.get(0).text().startsWith("[")) {
      readJson(source);
    } else if (hasHeader(opening)) {
      Table.read(
          source,
          List.of(WORD),
          row -> {
            add(row.text(WORD), row::error);
            mayEndInTotal = row.header().size() > 1 && row.text(WORD).equalsIgnoreCase("total");
          });
    } else {
      source.lines().forEach(this::add);
    }
    return this;
  }

  /**
   * "guess" is a heading only where it cannot be a word of the list, or the file is called a CSV.
   */
  private boolean hasHeader(List<Line> opening) {
    List<List<String>> rows =
        opening.stream()
            .filter(line -> !line.text().startsWith("#"))
            .map(line -> tokens(normal(line.text())))
            .filter(row -> !row.isEmpty())
            .toList();
    List<String> all = rows.stream().flatMap(List::stream).toList();
    boolean allAreWords =
        all.stream()
            .allMatch(
                token -> LETTERS.matcher(token).matches() && token.length() == all.get(0).length());
    boolean firstIsHeading =
        !rows.isEmpty() && rows.get(0).stream().anyMatch(WORD.headings()::contains);
    if (allAreWords) {
      return firstIsHeading && rows.get(0).size() == 1 && path.matches("(?is).*\\.csv(\\.gz)?");
    }
    return firstIsHeading
        || rows.stream().anyMatch(row -> row.contains("word") && row.size() > 1)
        || (rows.stream().anyMatch(List.of("word")::equals)
            && all.get(all.size() - 1).length() != "word".length());
  }

  private static List<String> tokens(String text) {
    return SEPARATORS.splitAsStream(text).filter(token -> !token.isEmpty()).toList();
  }

  private void readJson(Source source) {
    try (JsonParser json = new JsonMapper().createParser(source.reader())) {
      json.nextToken();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        Line line = new Line(path, json.currentTokenLocation().getLineNr(), "");
        if (json.currentToken() != JsonToken.VALUE_STRING) {
          throw line.error("expected a word in quotes");
        }
        add(json.getText(), line::error);
      }
      if (json.nextToken() != null) {
        throw new Line(path, json.currentTokenLocation().getLineNr(), "")
            .error("the file goes on after its list");
      }
    } catch (JsonProcessingException e) {
      throw new Line(path, e.getLocation() == null ? 1 : e.getLocation().getLineNr(), "")
          .error("not valid JSON: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path, e);
    }
  }

  /** Adds the words of a line, unless it is a comment. */
  void add(Line line) {
    if (!line.text().startsWith("#")) {
      tokens(line.text()).forEach(token -> add(token, line::error));
    }
  }

  private void add(String text, Function<String, InputException> error) {
    String word = normal(text);
    int length = word.codePointCount(0, word.length());
    if (!LETTERS.matcher(word).matches()) {
      throw error.apply(
          "'" + Names.shortened(text) + "' is no word; in a table, head the words' column 'word'");
    }
    if (letters == 0 ? length < SHORTEST || length > LONGEST : length != letters) {
      throw error.apply(
          "'%s' has %s, but %s"
              .formatted(
                  Names.shortened(text),
                  Numbers.counted(length, "letter"),
                  letters == 0
                      ? "a word must have 3 to 8"
                      : "the words before it have " + letters));
    }
    letters = length;
    if (!words.add(word)) {
      repeats.add(word);
    } else if (words.size() > MOST_WORDS) {
      throw error.apply("a list may have " + Numbers.readable(MOST_WORDS) + " words at most");
    }
  }

  Set<String> words() {
    return words;
  }

  int letters() {
    return letters;
  }

  Stream<String> warnings() {
    Stream<String> repeated =
        repeats.stream()
            .limit(1)
            .map(
                word ->
                    Numbers.counted(repeats.size(), "repeat")
                        + " left out, the first of '"
                        + word
                        + "'");
    Stream<String> total =
        mayEndInTotal ? Stream.of("the last row, 'total', is taken for a word") : Stream.empty();
    return Stream.concat(repeated, total).map(warning -> path + ": warning: " + warning);
  }
}
