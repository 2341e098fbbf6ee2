package dev.gauntlet.problems;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TextFile;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads answers that were made anywhere. They come in one of three forms:
 *
 * <ul>
 *   <li>Line k answers instance k, and a blank line skips one. If the domain's answers span lines,
 *       or the set has one instance, the whole file is one answer.
 *   <li>Each line is a JSON object with {@code instance}, a number or a name, and {@code answer}.
 *   <li>A folder has a file for each instance.
 * </ul>
 */
public final class AnswerFile {
  private static final JsonMapper JSON =
      JsonMapper.builder(
              JsonFactory.builder()
                  .streamReadConstraints(
                      StreamReadConstraints.builder().maxStringLength(Integer.MAX_VALUE).build())
                  .build())
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final InstanceSet<?> set;

  /**
   * An answer that is yet to be judged.
   *
   * @param number the number of its instance
   * @param text the answer
   * @param line where it stands
   */
  public record Entry(int number, String text, Line line) {}

  private AnswerFile(InstanceSet<?> set) {
    this.set = set;
  }

  /** The answers in a file, in its order. */
  public static List<Entry> read(TextFile file, InstanceSet<?> set) {
    AnswerFile reader = new AnswerFile(set);
    if (startsWithJsonLine(file)) {
      return file.lines().map(reader::json).toList();
    }
    boolean isOneAnswer =
        Capabilities.of(set.domain()).answersSpanLines()
            || (set.size() == 1 && file.lines().count() > 1);
    if (!isOneAnswer) {
      return file.lines().map(reader::plain).toList();
    }
    Entry whole = reader.whole(1, file);
    if (whole.text().isBlank()) {
      return List.of();
    }
    if (set.size() > 1) {
      throw whole
          .line()
          .error(
              "this file is one answer, but the set has "
                  + set.size()
                  + " instances; give JSON lines of 'instance' and 'answer'");
    }
    return List.of(whole);
  }

  /** An answer may itself begin with a brace, so the line must also have one of the two keys. */
  private static boolean startsWithJsonLine(TextFile file) {
    try (BufferedReader reader = file.reader()) {
      for (String line; (line = reader.readLine()) != null; ) {
        if (!line.isBlank()) {
          return line.strip().startsWith("{")
              && (line.contains("\"instance\"") || line.contains("\"answer\""));
        }
      }
      return false;
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.path(), e);
    }
  }

  /** The answers in a folder whose files are called after their instances. */
  public static List<Entry> readFolder(Path folder, InstanceSet<?> set) {
    Map<String, Integer> exported = new HashMap<>();
    AnswerFileNames.of(set).forEach(name -> exported.put(name, exported.size() + 1));
    AnswerFile reader = new AnswerFile(set);
    List<Entry> entries = new ArrayList<>();
    for (Path path : UserFiles.at(folder)) {
      TextFile file = TextFile.at(path);
      Integer number = exported.get(folder.relativize(path).toString());
      List<Integer> numbers = number == null ? set.numbersCalled(file.stem()) : List.of(number);
      if (number == null && UserFiles.holdsNoData(path)) {
        continue;
      }
      if (numbers.size() != 1) {
        throw new InputException(
                (numbers.isEmpty() ? "no instance is" : "several instances are")
                    + " called '"
                    + file.stem()
                    + "'")
            .at(file.path());
      }
      entries.add(reader.whole(numbers.get(0), file));
    }
    if (entries.isEmpty()) {
      throw new InputException("the folder holds no answer").at(folder.toString());
    }
    return entries;
  }

  /** Unless the answer is the user's own bytes, its last line end belongs to the file. */
  private Entry whole(int number, TextFile file) {
    Line start = new Line(file.path(), 1, "");
    if (Capabilities.of(set.domain()).isVerbatim()) {
      return new Entry(number, Bytes.toText(file.bytes()), start);
    }
    String text = String.join("\n", file.untrimmedLines());
    return new Entry(
        number,
        Capabilities.of(set.domain()).answersSpanLines() || text.contains("\n")
            ? text
            : text.strip(),
        start);
  }

  /** An answer as a line of JSON. */
  public static String jsonLine(int number, String answer) {
    return JSON.createObjectNode().put("instance", number).put("answer", answer) + "\n";
  }

  private Entry plain(Line line) {
    if (line.number() > set.size()) {
      throw line.error("the set has only " + Numbers.counted(set.size(), "instance"));
    }
    return new Entry(line.number(), line.text(), line);
  }

  private Entry json(Line line) {
    JsonNode object;
    try {
      object = JSON.readTree(line.text());
    } catch (JsonProcessingException e) {
      throw line.error("this line is no JSON object: " + e.getOriginalMessage());
    }
    if (!object.hasNonNull("instance") || !object.path("answer").isTextual()) {
      throw line.error("expected an object such as {\"instance\": 1, \"answer\": \"...\"}");
    }
    return new Entry(number(object.path("instance"), line), object.path("answer").asText(), line);
  }

  /** A JSON number is an instance number. A JSON string is a name, or else an instance number. */
  private int number(JsonNode instance, Line line) {
    String text = instance.asText().strip();
    List<Integer> named = instance.isTextual() ? set.numbersCalled(text) : List.of();
    if (named.size() > 1) {
      throw line.error("several instances are called '" + text + "'; give the instance number");
    }
    if (named.isEmpty() && instance.isTextual() && !text.matches("\\d+")) {
      throw line.error("no instance is called '" + Names.shortened(text) + "'");
    }
    return named.isEmpty() ? line.integer(text, "the instance", 1, set.size()) : named.get(0);
  }
}
