package dev.gauntlet.problems;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.capability.Capabilities;
import dev.gauntlet.settings.SettingValue;
import dev.gauntlet.text.Bytes;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import dev.gauntlet.text.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.StreamSupport;

/**
 * Reads answers made anywhere. Either line k answers instance k, and a blank line skips one (if
 * answers span lines, the file is one answer); or each line is a JSON object with {@code instance},
 * a place or a name, and {@code answer}.
 */
public final class AnswerFile {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(com.fasterxml.jackson.databind.DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private final InstanceSet<?> set;

  /**
   * An answer that is yet to be judged.
   *
   * @param place the place of its instance
   * @param text the answer
   * @param line where it stands
   */
  public record Entry(int place, String text, Line line) {}

  private AnswerFile(InstanceSet<?> set) {
    this.set = set;
  }

  /** The answers in a file, in its order. */
  public static List<Entry> read(TextFile file, InstanceSet<?> set) {
    AnswerFile reader = new AnswerFile(set);
    List<Line> lines = file.lines().toList();
    boolean isJson = !lines.isEmpty() && lines.get(0).text().startsWith("{");
    if (!isJson && !lines.isEmpty() && Capabilities.of(set.domain()).answersSpanLines()) {
      if (set.size() > 1) {
        throw lines
            .get(0)
            .error(
                "this file is one answer, but the set has "
                    + set.size()
                    + " instances; give JSON lines of 'instance' and 'answer'");
      }
      return List.of(whole(1, file, set));
    }
    return lines.stream().map(isJson ? reader::json : reader::plain).toList();
  }

  /**
   * The answers in a folder whose files are called after their instances, as {@code export} writes
   * them.
   */
  public static List<Entry> readFolder(Path folder, InstanceSet<?> set) {
    return SetLoader.filesAt(new SettingValue(folder.toString(), "--answers", Path.of(""))).stream()
        .map(
            path -> {
              TextFile file = TextFile.at(path);
              List<Integer> places = set.placesCalled(file.stem());
              if (places.size() != 1) {
                throw new InputException(
                        (places.isEmpty() ? "no instance is" : "several instances are")
                            + " called '"
                            + file.stem()
                            + "'")
                    .at(file.path());
              }
              return whole(places.get(0), file, set);
            })
        .toList();
  }

  private static Entry whole(int place, TextFile file, InstanceSet<?> set) {
    String text =
        Capabilities.of(set.domain()).isVerbatim()
            ? Bytes.toText(file.bytes())
            : StreamSupport.stream(file.linesWithBlanks().spliterator(), false)
                .map(Line::text)
                .collect(joining("\n"));
    return new Entry(place, text, new Line(file.path(), 1, ""));
  }

  /** An answer as a line of JSON. */
  public static String jsonLine(int place, String answer) {
    return JSON.createObjectNode().put("instance", place).put("answer", answer) + "\n";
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
    return new Entry(place(object.path("instance"), line), object.path("answer").asText(), line);
  }

  /** A number is a place. A text is a name, or failing that a place. */
  private int place(JsonNode instance, Line line) {
    String text = instance.asText().strip();
    List<Integer> named = instance.isTextual() ? set.placesCalled(text) : List.of();
    if (named.size() > 1) {
      throw line.error("several instances are called '" + text + "'; give the place");
    }
    if (named.isEmpty() && instance.isTextual() && !text.matches("\\d+")) {
      throw line.error("no instance is called '" + Names.shortened(text) + "'");
    }
    return named.isEmpty() ? line.integer(text, "the instance", 1, set.size()) : named.get(0);
  }
}
