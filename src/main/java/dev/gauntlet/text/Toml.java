package dev.gauntlet.text;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.dataformat.toml.TomlMapper;
import dev.gauntlet.api.InputException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A TOML file, and the lines of its keys, which the parser does not keep. */
public final class Toml {
  private final String path;
  private final List<String> lines = new ArrayList<>();
  private final JsonNode root;

  public Toml(TextFile file) {
    path = file.path();
    file.linesWithBlanks().forEach(line -> lines.add(line.text()));
    try {
      root = parse(lines.size());
    } catch (JsonProcessingException e) {
      throw new InputException("not valid TOML: " + e.getOriginalMessage()).at(at(faultyLine(e)));
    }
  }

  public JsonNode root() {
    return root;
  }

  /** The file and line of a top-level key. */
  public String place(String key) {
    return at(lineOf(key, 0));
  }

  /** The file and line of a key in one table of an array of tables. */
  public String place(String array, int index, String key) {
    int header = -1;
    for (int table = 0; table <= index; table++) {
      header = lineOf(array, header + 1);
    }
    return at(lineOf(key, header));
  }

  private JsonNode parse(int lineCount) throws JsonProcessingException {
    return new TomlMapper().readTree(String.join("\n", lines.subList(0, lineCount)) + "\n");
  }

  /** The parser reports some faults after reading on, so this looks back past what is blank. */
  private int faultyLine(JsonProcessingException fault) {
    int line = fault.getLocation() == null ? 1 : fault.getLocation().getLineNr();
    line = Math.max(1, Math.min(line, lines.size()));
    while (line > 1 && failsAlike(line - 1, fault)) {
      line--;
    }
    return line - 1;
  }

  private boolean failsAlike(int lineCount, JsonProcessingException fault) {
    try {
      parse(lineCount);
      return false;
    } catch (JsonProcessingException e) {
      return Objects.equals(e.getOriginalMessage(), fault.getOriginalMessage());
    }
  }

  private int lineOf(String key, int from) {
    Pattern start =
        Pattern.compile("\\[*\\h*(\\w+\\.)?[\"']?" + Pattern.quote(key) + "[\"']?\\h*[=.\\]]");
    return IntStream.range(from, lines.size())
        .filter(line -> start.matcher(lines.get(line)).lookingAt())
        .findFirst()
        .orElse(Math.max(0, from - 1));
  }

  private String at(int index) {
    return path + ":" + (index + 1);
  }
}
