package dev.gauntlet.domain.qubo.format;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.Line;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.Source;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.ErrorMessages;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a binary quadratic model as dimod serialises it. It is streamed, so errors name a line. */
final class DimodJsonFile {
  private static final JsonMapper JSON =
      JsonMapper.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .build();

  /** The keys that dimod writes and that do not affect the model. */
  private static final Set<String> METADATA_KEYS =
      Set.of(
          "type",
          "version",
          "use_bytes",
          "index_type",
          "bias_type",
          "info",
          "num_variables",
          "num_interactions");

  private final InstanceCollector file;
  private final Map<String, NumberList> lists = new HashMap<>();
  private final List<String> labels = new ArrayList<>();
  private Qubo.@Nullable Vartype vartype;
  private double offset;
  private boolean areLengthsChecked;

  /** The numbers of a JSON array, and the line where it begins. */
  @SuppressWarnings("ArrayRecordComponent") // It never leaves this class.
  private record NumberList(double[] values, Line line) {}

  DimodJsonFile(InstanceCollector file) {
    this.file = file;
  }

  /** Looks at the first character alone, because the whole model may be one very long line. */
  static boolean resembles(Source source) {
    try (Reader text = source.reader()) {
      int first = text.read();
      while (Character.isWhitespace(first)) {
        first = text.read();
      }
      return first == '{';
    } catch (IOException e) {
      throw ErrorMessages.unreadable(source.path(), e);
    }
  }

  void read() {
    String path = file.source().path();
    try (JsonParser json = JSON.createParser(file.source().reader())) {
      if (json.nextToken() != JsonToken.START_OBJECT) {
        throw here(json).error("expected a JSON object");
      }
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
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
    file.add(build());
  }

  private void readValue(String key, JsonParser json) throws IOException {
    switch (key) {
      case "linear_biases", "quadratic_biases", "quadratic_head", "quadratic_tail" ->
          lists.put(key, readNumbers(key, json));
      case "offset" -> offset = readNumber(json);
      case "variable_labels" -> readLabels(json);
      case "variable_type" -> {
        if (!json.getText().matches("(?i)binary|spin")) {
          throw here(json)
              .error(
                  "variable_type must be BINARY or SPIN, not '"
                      + Names.shortened(json.getText())
                      + "'");
        }
        vartype = InstanceCollector.vartype(json.getText());
      }
      default -> {
        if (!METADATA_KEYS.contains(key)) {
          file.warn(
              "key",
              here(json),
              "the key '"
                  + Names.shortened(key)
                  + "' is not part of a dimod model, and is not used");
        }
        json.skipChildren();
      }
    }
  }

  private void readLabels(JsonParser json) throws IOException {
    if (json.currentToken() == JsonToken.VALUE_NULL) {
      return;
    }
    if (!json.isExpectedStartArrayToken()) {
      throw here(json).error("variable_labels must be a list");
    }
    while (json.nextToken() != JsonToken.END_ARRAY) {
      labels.add(
          json.currentToken().isScalarValue() ? json.getText() : json.readValueAsTree().toString());
      checkLengthsIfLong(labels.size());
    }
  }

  private NumberList readNumbers(String key, JsonParser json) throws IOException {
    Line start = here(json);
    if (!json.isExpectedStartArrayToken()) {
      throw start.error(key + " must be a list of numbers; save the model with use_bytes=False");
    }
    DoubleStream.Builder values = DoubleStream.builder();
    for (int count = 1; json.nextToken() != JsonToken.END_ARRAY; count++) {
      values.add(readNumber(json));
      checkLengthsIfLong(count);
    }
    return new NumberList(values.build().toArray(), start);
  }

  private double readNumber(JsonParser json) throws IOException {
    return json.currentToken().isNumeric() && QuboLimits.isWeight(json.getDoubleValue())
        ? json.getDoubleValue() + 0.0 // Turns -0 into 0.
        : QuboLimits.weight(here(json), json.getText());
  }

  /**
   * Once a list grows long, counts all lists in a second pass, to refuse them before they are
   * stored.
   */
  private void checkLengthsIfLong(int length) throws IOException {
    if (length < QuboLimits.ENTRIES_BEFORE_COUNTING || areLengthsChecked) {
      return;
    }
    areLengthsChecked = true;
    try (JsonParser json = JSON.createParser(file.source().reader())) {
      json.nextToken();
      for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
        int limit = key.startsWith("quadratic") ? QuboLimits.MAX_ENTRIES : QuboLimits.MAX_VARIABLES;
        boolean isList = json.nextToken() == JsonToken.START_ARRAY;
        for (int count = 1; isList && json.nextToken() != JsonToken.END_ARRAY; count++) {
          if (count > limit) {
            throw here(json).error(QuboLimits.exceeded(Names.shortened(key), limit, "values"));
          }
          json.skipChildren();
        }
        json.skipChildren();
      }
    }
  }

  private Qubo build() {
    NumberList linear = list("linear_biases");
    NumberList weights = list("quadratic_biases");
    int size = QuboLimits.variables(linear.line, Integer.toString(linear.values.length));
    if (vartype == null) {
      throw missing("variable_type");
    }
    if (!labels.isEmpty() && (labels.size() != size || new HashSet<>(labels).size() != size)) {
      throw linear.line.error(
          "variable_labels must have a different label for each of the " + size + " linear_biases");
    }
    QuboBuilder model = new QuboBuilder(vartype, file.sense(Sense.MIN)).add(offset);
    if (!IntStream.range(0, labels.size())
        .allMatch(index -> labels.get(index).equals(Integer.toString(index)))) {
      labels.forEach(model::variable);
    }
    model.atLeast(size);
    IntStream.range(0, size).forEach(variable -> model.add(variable, linear.values[variable]));
    int[] heads = indices("quadratic_head", weights.values.length, size);
    int[] tails = indices("quadratic_tail", weights.values.length, size);
    IntStream.range(0, heads.length)
        .forEach(index -> model.add(heads[index], tails[index], weights.values[index]));
    file.note("its variables are " + Names.typed(vartype));
    return model.build();
  }

  private int[] indices(String key, int count, int size) {
    NumberList list = list(key);
    if (list.values.length != count) {
      throw list.line.error(
          "%s has %s, but quadratic_biases has %s"
              .formatted(key, Numbers.counted(list.values.length, "value"), count));
    }
    String what = "each " + key;
    return DoubleStream.of(list.values)
        .mapToInt(value -> list.line.integer(Numbers.exact(value), what, 0, size - 1))
        .toArray();
  }

  private NumberList list(String key) {
    return Optional.ofNullable(lists.get(key)).orElseThrow(() -> missing(key));
  }

  private InputException missing(String key) {
    return new Line(file.source().path(), 1, "")
        .error("this is no dimod model of schema 3: it has no " + key);
  }

  private Line here(JsonParser json) {
    return new Line(file.source().path(), json.currentTokenLocation().getLineNr(), "");
  }
}
