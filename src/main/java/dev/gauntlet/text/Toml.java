package dev.gauntlet.text;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.apache.commons.io.input.BoundedReader;

/** A TOML file, with the line of each key, which the parser does not keep. */
public final class Toml {
  private static final int MAX_CHARACTERS = 1 << 22;
  private static final TomlMapper PARSER = new TomlMapper();

  private final String path;
  private final List<String> lines;
  private final JsonNode root;
  private final Map<String, List<Integer>> headerLines = new HashMap<>();

  public Toml(TextFile file) {
    path = file.path();
    lines = readLines(file);
    try {
      root = parse(lines.size());
    } catch (JsonProcessingException e) {
      throw new InputException("not valid TOML: " + e.getOriginalMessage())
          .at(path + ":" + faultyLine(e));
    }
  }

  /** Spaces are kept, because they count within a multi-line string. */
  private static List<String> readLines(TextFile file) {
    StringWriter text = new StringWriter();
    try (Reader reader = new BoundedReader(file.reader(), MAX_CHARACTERS + 1)) {
      if (reader.transferTo(text) > MAX_CHARACTERS) {
        throw new IOException("the file is larger than the limit of 4 MB for TOML");
      }
    } catch (IOException e) {
      throw ErrorMessages.unreadable(file.path(), e);
    }
    List<String> lines = text.toString().replace('\u00A0', ' ').lines().toList();
    for (int index = 0; index < lines.size(); index++) {
      TextFile.requireText(lines.get(index), new Line(file.path(), index + 1, ""));
    }
    return lines;
  }

  public JsonNode root() {
    return root;
  }

  /** The file and line of a top-level key. */
  public String place(String key) {
    return path + ":" + (indexOfLine(key, 0) + 1);
  }

  /** The file and line of a key in one table of an array of tables. */
  public String place(String array, int index, String key) {
    List<Integer> headers =
        headerLines.computeIfAbsent(array, name -> linesOf(name, 0).boxed().toList());
    int header = headers.isEmpty() ? 0 : headers.get(Math.min(index, headers.size() - 1));
    return path + ":" + (indexOfLine(key, header) + 1);
  }

  private JsonNode parse(int lineCount) throws JsonProcessingException {
    return PARSER.readTree(String.join("\n", lines.subList(0, lineCount)) + "\n");
  }

  /**
   * The parser reports some faults only after it has read on, such as a string that is never
   * closed. An exponential search backwards finds the shortest start of the file that has the same
   * fault.
   */
  private int faultyLine(JsonProcessingException fault) {
    int reported = fault.getLocation() == null ? 1 : fault.getLocation().getLineNr();
    int line = Math.max(1, Math.min(reported, lines.size()));
    int step = 1;
    for (; step < line && failsAlike(line - step, fault); step *= 2) {
      line -= step;
    }
    for (step /= 2; step > 0; step /= 2) {
      if (step < line && failsAlike(line - step, fault)) {
        line -= step;
      }
    }
    return line;
  }

  private boolean failsAlike(int lineCount, JsonProcessingException fault) {
    try {
      parse(lineCount);
      return false;
    } catch (JsonProcessingException e) {
      return Objects.equals(e.getOriginalMessage(), fault.getOriginalMessage());
    }
  }

  private int indexOfLine(String key, int from) {
    return linesOf(key, from).findFirst().orElse(from);
  }

  private IntStream linesOf(String key, int from) {
    Pattern start =
        Pattern.compile(
            "\\h*+\\[*+\\h*+(\\w+\\.)?[\"']?" + Pattern.quote(key) + "[\"']?\\h*[=.\\]]");
    return IntStream.range(from, lines.size())
        .filter(index -> start.matcher(lines.get(index)).lookingAt());
  }
}
