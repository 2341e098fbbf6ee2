package dev.gauntlet.domain.wordle.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Source;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import org.apache.commons.io.IOUtils;

/**
 * Reads words from JSON or from a JavaScript module: an array of words, an object that holds such
 * an array (or one of secrets and one of guesses), or an object that maps words to numbers.
 */
final class JsonWordFile {
  private static final int MAX_CHARACTERS = 10_000_000;
  private static final int PEEKED_CHARACTERS = 20_000;

  private final WordFile file;
  private final List<String> listKeys = new ArrayList<>();

  /** The first few keys that hold no words, for a warning. */
  private final Set<String> unusedKeys = new LinkedHashSet<>();

  private JsonWordFile(OptionalInt letters) {
    file = WordFile.empty(letters);
  }

  static boolean resembles(Source source) {
    return JavaScriptValue.resembles(start(source, PEEKED_CHARACTERS));
  }

  static WordFile read(Source source, OptionalInt letters) {
    String text = start(source, MAX_CHARACTERS + 1);
    if (text.length() > MAX_CHARACTERS) {
      throw new InputException(
              "a JSON word list may have at most "
                  + Numbers.readable(MAX_CHARACTERS)
                  + " characters")
          .at(source.path());
    }
    JsonWordFile reader = new JsonWordFile(letters);
    boolean isMapOfWeights =
        JavaScriptValue.parse(
            text, line -> source.path() + ":" + line, JsonWordFile::isMapOfNumbers);
    return JavaScriptValue.parse(
        text,
        line -> source.path() + ":" + line,
        isMapOfWeights ? reader::readKeys : reader::readLists);
  }

  private static String start(Source source, int maxLength) {
    try (Reader text = source.reader()) {
      StringWriter start = new StringWriter();
      IOUtils.copyLarge(text, start, 0, maxLength);
      return start.toString();
    } catch (IOException e) {
      throw ErrorMessages.unreadable(source.path(), e);
    }
  }

  private static boolean isMapOfNumbers(JsonParser json) throws IOException {
    if (!json.isExpectedStartObjectToken()) {
      if (!json.isExpectedStartArrayToken()) {
        throw new InputException("expected a JSON array or object");
      }
      json.skipChildren();
      return false;
    }
    boolean allAreNumbers = true;
    while (json.nextFieldName() != null) {
      allAreNumbers &= json.nextToken().isNumeric();
      json.skipChildren();
    }
    return allAreNumbers;
  }

  private WordFile readKeys(JsonParser json) throws IOException {
    for (String word = json.nextFieldName(); word != null; word = json.nextFieldName()) {
      file.secrets().add(word, InputException::new);
      json.nextToken();
    }
    file.warnings().add("the numbers beside the words are not used; every secret counts equally");
    return file;
  }

  private WordFile readLists(JsonParser json) throws IOException {
    if (json.isExpectedStartArrayToken()) {
      readArray(json, file.secrets());
      return file;
    }
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      if (json.nextToken() == JsonToken.START_ARRAY) {
        readArray(json, listFor(key));
      } else {
        json.skipChildren();
        if (unusedKeys.size() < 5) {
          unusedKeys.add(Names.shortened(key));
        }
      }
    }
    if (listKeys.isEmpty()) {
      throw new InputException(
          "expected an object that holds an array of words, or that maps words to numbers");
    }
    if (!unusedKeys.isEmpty()) {
      file.warnings().add("keys that hold no array are not used: " + String.join(", ", unusedKeys));
    }
    return file;
  }

  /**
   * Any key may hold the secrets. A second array is allowed if exactly one of the two holds
   * guesses.
   */
  private WordList listFor(String key) {
    boolean isGuesses = WordFile.namesGuesses(key);
    for (String earlier : listKeys) {
      if (WordFile.namesGuesses(earlier) == isGuesses) {
        throw new InputException(
            "both '%s' and '%s' hold an array; call the secrets 'answers' and the further words 'guesses'"
                .formatted(Names.shortened(earlier), Names.shortened(key)));
      }
    }
    listKeys.add(key);
    return isGuesses ? file.guesses() : file.secrets();
  }

  private static void readArray(JsonParser json, WordList list) throws IOException {
    while (json.nextToken() != JsonToken.END_ARRAY) {
      if (json.currentToken() != JsonToken.VALUE_STRING) {
        throw new InputException("expected a word in quotes");
      }
      list.add(json.getText(), InputException::new);
    }
  }
}
