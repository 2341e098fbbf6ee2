package dev.gauntlet.domain.qubo.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a binary quadratic model as dimod serialises it. It is streamed, so faults have a line. */
final class DimodJsonFile {
  private final QuboReader reading;
  private final Map<String, Numbered> arrays = new HashMap<>();
  private final List<String> labels = new ArrayList<>();
  private Qubo.@Nullable Vartype vartype;
  private double offset;

  /** The numbers of an array, and the line where it begins. */
  @SuppressWarnings("ArrayRecordComponent") // It never leaves this class.
  private record Numbered(double[] values, Line line) {}

  DimodJsonFile(QuboReader reading) {
    this.reading = reading;
  }

  void read() {
    String path = reading.source().path();
    try (JsonParser json =
        JsonMapper.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build()
            .createParser(reading.source().reader())) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw here(json).error("expected a JSON object");
      }
      for (String key; (key = json.nextFieldName()) != null; ) {
        json.nextToken();
        readValue(key, json);
      }
      if (json.nextToken() != null) {
        throw here(json).error("the file goes on after its model");
      }
    } catch (JsonProcessingException e) {
      int line = e.getLocation() == null ? 1 : e.getLocation().getLineNr();
      throw new Line(path, line, "").error("not valid JSON: " + e.getOriginalMessage());
    } catch (IOException e) {
      throw ErrorMessages.unreadable(path, e);
    }
    reading.add(new Problem<>("", build()));
  }

  private void readValue(String key, JsonParser json) throws IOException {
    switch (key) {
      case "linear_biases", "quadratic_biases", "quadratic_head", "quadratic_tail" ->
          arrays.put(key, numbers(key, json));
      case "offset" -> offset = Entries.number(here(json), json.getText());
      case "variable_labels" ->
          json.<JsonNode>readValueAsTree()
              .forEach(label -> labels.add(label.isTextual() ? label.asText() : label.toString()));
      case "variable_type" -> {
        if (!json.getText().matches("(?i)binary|spin")) {
          throw here(json)
              .error(
                  "variable_type must be BINARY or SPIN, not '"
                      + Names.shortened(json.getText())
                      + "'");
        }
        vartype = Qubo.Vartype.valueOf(json.getText().toUpperCase(Locale.ROOT));
      }
      default -> json.skipChildren();
    }
  }

  private Numbered numbers(String key, JsonParser json) throws IOException {
    Line start = here(json);
    if (!json.isExpectedStartArrayToken()) {
      throw start.error(key + " must be a list of numbers; save the model with use_bytes=False");
    }
    DoubleStream.Builder values = DoubleStream.builder();
    while (json.nextToken() != JsonToken.END_ARRAY) {
      values.add(Entries.number(here(json), json.getText()));
    }
    return new Numbered(values.build().toArray(), start);
  }

  private Qubo build() {
    Numbered linear = array("linear_biases");
    Numbered weights = array("quadratic_biases");
    int size = linear.values.length;
    if (size < 1 || size > Entries.MAX_VARIABLES) {
      throw linear.line.error("a model must have 1 to " + Entries.MAX_VARIABLES + " variables");
    }
    if (vartype == null) {
      throw missing("variable_type");
    }
    if (!labels.isEmpty() && (labels.size() != size || Set.copyOf(labels).size() != size)) {
      throw linear.line.error(
          "variable_labels must have a different label for each of the " + size + " linear_biases");
    }
    QuboBuilder builder = new QuboBuilder(vartype, reading.sense(Sense.MIN)).add(offset);
    if (!IntStream.range(0, labels.size())
        .allMatch(index -> labels.get(index).equals(Integer.toString(index)))) {
      labels.forEach(builder::variable);
    }
    builder.atLeast(size);
    IntStream.range(0, size).forEach(variable -> builder.add(variable, linear.values[variable]));
    int[] heads = positions("quadratic_head", weights.values.length, size);
    int[] tails = positions("quadratic_tail", weights.values.length, size);
    IntStream.range(0, heads.length)
        .forEach(index -> builder.add(heads[index], tails[index], weights.values[index]));
    reading.remark("its variables are " + Names.typed(vartype));
    return builder.build();
  }

  private int[] positions(String key, int count, int size) {
    Numbered array = array(key);
    if (array.values.length != count) {
      throw array.line.error(
          "%s has %s, but quadratic_biases has %s"
              .formatted(key, Numbers.counted(array.values.length, "value"), count));
    }
    return DoubleStream.of(array.values)
        .mapToInt(value -> array.line.integer(Numbers.exact(value), "each " + key, 0, size - 1))
        .toArray();
  }

  private Numbered array(String key) {
    return Optional.ofNullable(arrays.get(key)).orElseThrow(() -> missing(key));
  }

  private InputException missing(String key) {
    return new Line(reading.source().path(), 1, "")
        .error("this is no dimod model of schema 3: it has no " + key);
  }

  private Line here(JsonParser json) {
    return new Line(reading.source().path(), json.currentTokenLocation().getLineNr(), "");
  }
}
