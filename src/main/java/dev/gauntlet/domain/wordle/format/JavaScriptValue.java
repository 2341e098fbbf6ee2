package dev.gauntlet.domain.wordle.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Parses one JSON value, which may be wrapped in a JavaScript module as web games ship their data.
 */
public final class JavaScriptValue {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(
              JsonReadFeature.ALLOW_SINGLE_QUOTES,
              JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES,
              JsonReadFeature.ALLOW_TRAILING_COMMA,
              JsonReadFeature.ALLOW_JAVA_COMMENTS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  /** The comments and the declaration before the value, such as {@code export const words =}. */
  private static final Pattern PREFIX =
      Pattern.compile(
          "\\s*+(?:(?://[^\\n]*+|/\\*(?s:.*?)\\*/)\\s*+){0,100}+"
              + "(?:export\\s++default|module\\.exports\\s*+=|(?:export\\s++)?(?:const|let|var)\\s[^=\\n]{1,100}+=|\\w++\\h*+=)?"
              + "\\s*+(?=[\\[{])");

  private static final Pattern SUFFIX =
      Pattern.compile(
          "\\s*+(?:as\\s++const)?[;\\s]*+(?:(?:export\\s++default|module\\.exports\\s*+=)\\s*+\\w++[;\\s]*+)?(?://[^\\n]*+\\s*+){0,100}+");

  /**
   * Reads the tokens of a value.
   *
   * @param <T> the result
   */
  public interface TokenReader<T> {
    /** Reads from the value's first token, which is the current one, to its last. */
    T read(JsonParser json) throws IOException;
  }

  private JavaScriptValue() {}

  /** Whether a text starts with an array or an object, perhaps after a declaration. */
  public static boolean resembles(String text) {
    return PREFIX.matcher(text).lookingAt();
  }

  /**
   * Parses a text that holds one value and nothing else.
   *
   * @param location describes a line number for errors, as in {@code words.js:3}
   */
  public static <T> T parse(String text, IntFunction<String> location, TokenReader<T> reader) {
    Matcher prefix = PREFIX.matcher(text);
    // The prefix keeps its line ends, so that line numbers stay right.
    String value =
        prefix.lookingAt()
            ? prefix.group().replaceAll("[^\\n]", "") + text.substring(prefix.end())
            : text;
    try (JsonParser json = JSON.createParser(value.toCharArray())) {
      try {
        json.nextToken();
        T result = reader.read(json);
        if (!SUFFIX
            .matcher(value.substring((int) json.currentLocation().getCharOffset()))
            .matches()) {
          throw new InputException("the text goes on after its first value");
        }
        return result;
      } catch (InputException e) {
        throw e.at(location.apply(json.currentTokenLocation().getLineNr()));
      } catch (JsonProcessingException e) {
        throw new InputException("not valid JSON: " + e.getOriginalMessage())
            .at(location.apply(json.currentLocation().getLineNr()));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
