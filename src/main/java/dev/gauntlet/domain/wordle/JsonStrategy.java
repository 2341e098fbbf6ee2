package dev.gauntlet.domain.wordle;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.gauntlet.api.InputException;
import dev.gauntlet.api.wordle.Lexicon;
import dev.gauntlet.domain.wordle.format.JavaScriptValue;
import dev.gauntlet.domain.wordle.format.PuzzleReader;
import dev.gauntlet.domain.wordle.format.WordList;
import dev.gauntlet.text.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Reads a strategy that is a JSON tree. A node is {@code {"guess": WORD, "map": {COLOURS: NODE}}},
 * or only a word if no guess follows it. Colours are written with B, Y and G, or with 0, 1 and 2.
 *
 * @param guess the guess of this node
 * @param branches the node that follows each feedback, whose colours are written with B, Y and G
 */
record JsonStrategy(String guess, Map<String, JsonStrategy> branches) {
  static JsonStrategy parse(String text) {
    return JavaScriptValue.parse(text, line -> "line " + line, JsonStrategy::readNode);
  }

  private static JsonStrategy readNode(JsonParser json) throws IOException {
    if (json.currentToken() == JsonToken.VALUE_STRING) {
      return new JsonStrategy(WordList.normalise(json.getText()), Map.of());
    }
    if (!json.isExpectedStartObjectToken()) {
      throw new InputException("expected a word, or an object with 'guess' and 'map'");
    }
    String guess = null;
    Map<String, JsonStrategy> branches = new HashMap<>();
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      JsonToken value = json.nextToken();
      if (key.equals("guess") && value == JsonToken.VALUE_STRING) {
        guess = WordList.normalise(json.getText());
      } else if (key.equals("map") && value == JsonToken.START_OBJECT) {
        readBranches(json, branches);
      } else {
        throw new InputException(
            "expected a word under 'guess' or an object under 'map', not the key '"
                + Names.shortened(key)
                + "' with this value");
      }
    }
    if (guess == null) {
      throw new InputException("this node has no 'guess'");
    }
    return new JsonStrategy(guess, branches);
  }

  private static void readBranches(JsonParser json, Map<String, JsonStrategy> branches)
      throws IOException {
    for (String key = json.nextFieldName(); key != null; key = json.nextFieldName()) {
      if (!key.matches("(?i)[BYG]+|[012]+")) {
        throw new InputException(
            "'" + Names.shortened(key) + "' is no feedback; write B, Y and G, or 0, 1 and 2");
      }
      String colours =
          key.toUpperCase(Locale.ROOT).replace('0', 'B').replace('1', 'Y').replace('2', 'G');
      json.nextToken();
      if (branches.put(colours, readNode(json)) != null) {
        throw new InputException("the feedback " + colours + " has two branches");
      }
    }
  }

  /** Plays the game for one secret, and returns its guesses. */
  List<String> play(Lexicon lexicon, String secret) {
    List<String> game = new ArrayList<>();
    JsonStrategy node = this;
    while (true) {
      PuzzleReader.requireGuess(lexicon, node.guess);
      game.add(node.guess);
      if (node.guess.equals(secret)) {
        return game;
      }
      String colours = Lexicon.feedback(node.guess, secret);
      JsonStrategy next = node.branches.get(colours);
      if (next == null) {
        throw new InputException(
            "the tree has no guess after '" + node.guess + "' gets " + colours);
      }
      node = next;
    }
  }
}
