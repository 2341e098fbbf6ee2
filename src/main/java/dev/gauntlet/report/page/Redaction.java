package dev.gauntlet.report.page;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.gauntlet.results.folder.Manifest;
import dev.gauntlet.settings.Assignment;
import dev.gauntlet.settings.Setting;
import dev.gauntlet.text.ShellWords;
import java.io.IOException;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps home folders, and the values of environment variables that commands set, off the page. */
final class Redaction {
  private static final String HIDDEN = "...";
  private static final Pattern ASSIGNMENT = Pattern.compile("(?s)([A-Za-z_]\\w*)=(.+)");

  /** The quotes and backslashes that a shell may have put between the letters of a value. */
  private static final String QUOTING = "['\"\\\\]*";

  /** A value that is hidden even without its name: long enough, and neither a word nor a number. */
  private static final Pattern DISTINCTIVE = Pattern.compile("(?s)(?![a-z-]+$|[-\\d.e]+$).{6,}");

  /**
   * The name of a variable whose value is hidden wherever it stands, even if it is a word or a
   * number.
   */
  private static final Pattern SECRET_NAME =
      Pattern.compile("(?i).*(key|token|secret|pass|pw|pin|auth|credential).*");

  /** A shorter value is hidden only behind its name, since it would match too much by chance. */
  private static final int MIN_HIDDEN_LENGTH = 4;

  /** The keys in the page's data that hold what a program has printed. */
  private static final Set<String> PRINTED_KEYS = Set.of("reason", "answer");

  /** The words of a shell after which NAME=VALUE sets a variable. */
  private static final Pattern BEFORE_ASSIGNMENT =
      Pattern.compile(
          "(.*/)?(env|sudo|time)|export|local|readonly|declare|typeset|if|then|elif|else|while|until|do|[;&|(){!`\\n]");

  private static final String ANY_HOME =
      "(?:/home|/Users|[A-Za-z]:\\\\+Users)[/\\\\]+[^/\\\\\\s'\":,;]+|/root(?![\\w.-])";

  private final Pattern homes;

  /** The patterns of NAME=VALUE, by name. The first group of each ends before the value. */
  private final Map<String, List<Pattern>> assignments = new HashMap<>();

  private final List<Pattern> distinctiveValues = new ArrayList<>();

  /**
   * The values that are plain words or numbers. They are hidden only in what a program has printed.
   */
  private final List<Pattern> plainValues = new ArrayList<>();

  Redaction(List<Manifest> manifests) {
    String ownHomes =
        Stream.of(System.getProperty("user.home"), System.getenv("HOME"))
            .filter(home -> home != null && home.length() > 1)
            .map(home -> Pattern.quote(home.replaceFirst("/+$", "")) + "(?![\\w.-])|")
            .collect(joining());
    homes =
        Pattern.compile(
            "(?:(?<![\\w./~-])|(?<=-[A-Za-z])|(?<=file://))(?:" + ownHomes + ANY_HOME + ")");
    Set<Assignment> variables = new HashSet<>();
    Set<String> labels = new HashSet<>();
    for (Manifest manifest : manifests) {
      commandsOf(manifest).forEach(command -> findVariables(command, variables));
      definitionsOf(manifest).forEach(byLabel -> labels.addAll(byLabel.keySet()));
    }
    variables.stream()
        .sorted(Comparator.comparingInt(variable -> -variable.value().length()))
        .forEach(variable -> hide(variable, labels));
  }

  private static Stream<Map<String, Map<String, String>>> definitionsOf(Manifest manifest) {
    return Stream.concat(
        manifest.sets().stream().map(Manifest.SetEntry::solvers),
        manifest.matches().stream().map(Manifest.MatchEntry::players));
  }

  /** The commands as they were typed, and with their parameters filled in. */
  private static Stream<String> commandsOf(Manifest manifest) {
    List<String> commands = new ArrayList<>();
    definitionsOf(manifest)
        .flatMap(byLabel -> byLabel.values().stream())
        .forEach(
            definition -> commands.add(definition.getOrDefault(Setting.PROGRAM.toString(), "")));
    manifest.launches().stream()
        .flatMap(launch -> launch.batches().stream())
        .forEach(
            settings -> {
              Stream.of(Setting.BUILD, Setting.REFEREE)
                  .forEach(
                      key -> commands.addAll(settings.getOrDefault(key.toString(), List.of())));
              Stream.of(Setting.PROGRAM, Setting.WITH)
                  .flatMap(key -> settings.getOrDefault(key.toString(), List.of()).stream())
                  .forEach(labelled -> commands.add(labelled.substring(labelled.indexOf('=') + 1)));
            });
    return commands.stream().distinct();
  }

  /**
   * A word NAME=VALUE sets a variable before a command, after env or export, or if NAME is in
   * capitals.
   */
  private static void findVariables(String script, Set<Assignment> variables) {
    boolean maySetVariable = true;
    String previous = "";
    for (String word : ShellWords.of(script)) {
      Matcher assignment = ASSIGNMENT.matcher(word);
      boolean isAssignment = assignment.matches() && !previous.matches("-\\w*c");
      if (isAssignment && (maySetVariable || assignment.group(1).matches("[A-Z_\\d]+"))) {
        variables.add(new Assignment(assignment.group(1), assignment.group(2)));
      } else if (ShellWords.of(word).size() > 1) {
        findVariables(word, variables);
      }
      boolean isOptionOfEnv = word.startsWith("-") || previous.equals("-u");
      maySetVariable =
          BEFORE_ASSIGNMENT.matcher(word).matches()
              || (maySetVariable && (isAssignment || isOptionOfEnv));
      previous = word;
    }
  }

  /**
   * A value that is part of a label stays there, because the label is how the user tells solvers
   * apart.
   */
  private void hide(Assignment variable, Set<String> labels) {
    String value =
        variable
            .value()
            .codePoints()
            .mapToObj(point -> Pattern.quote(Character.toString(point)))
            .collect(joining(QUOTING));
    if (labels.stream().noneMatch(label -> label.contains(variable.toString()))) {
      assignments
          .computeIfAbsent(variable.key(), name -> new ArrayList<>())
          .add(Pattern.compile("(?<!\\w)(" + variable.key() + "=" + QUOTING + ")" + value));
    }
    if (variable.value().length() < MIN_HIDDEN_LENGTH
        || labels.stream().anyMatch(label -> label.contains(variable.value()))) {
      return;
    }
    if (DISTINCTIVE.matcher(variable.value()).matches()) {
      distinctiveValues.add(Pattern.compile(value));
    } else {
      (SECRET_NAME.matcher(variable.key()).matches() ? distinctiveValues : plainValues)
          .add(Pattern.compile("(?<!\\w)" + value + "(?!\\w)"));
    }
  }

  /** Returns a text without the values, and with a tilde for each home folder. */
  String apply(String text) {
    String shown = text;
    for (Map.Entry<String, List<Pattern>> variable : assignments.entrySet()) {
      if (shown.contains(variable.getKey() + "=")) {
        for (Pattern assignment : variable.getValue()) {
          shown = assignment.matcher(shown).replaceAll("$1" + HIDDEN);
        }
      }
    }
    for (Pattern value : distinctiveValues) {
      shown = value.matcher(shown).replaceAll(HIDDEN);
    }
    return shown.indexOf('/') < 0 && shown.indexOf('\\') < 0
        ? shown
        : homes.matcher(shown).replaceAll("~");
  }

  /** Redacts every string of a JSON text. The result is safe within a script element. */
  String applyToJson(String json) throws IOException {
    JsonFactory factory = new JsonFactory();
    StringWriter redacted = new StringWriter();
    try (JsonParser parser = factory.createParser(json);
        JsonGenerator generator = factory.createGenerator(redacted)) {
      for (JsonToken token; (token = parser.nextToken()) != null; ) {
        if (token == JsonToken.VALUE_STRING) {
          String shown = apply(parser.getText());
          if (PRINTED_KEYS.contains(String.valueOf(parser.currentName()))) {
            for (Pattern value : plainValues) {
              shown = value.matcher(shown).replaceAll(HIDDEN);
            }
          }
          generator.writeString(shown);
        } else {
          generator.copyCurrentEvent(parser);
        }
      }
    }
    return redacted.toString().replace("<", "\\u003c");
  }
}
