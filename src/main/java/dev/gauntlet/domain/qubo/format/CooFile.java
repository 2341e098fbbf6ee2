package dev.gauntlet.domain.qubo.format;

import dev.gauntlet.api.Line;
import dev.gauntlet.api.Parameter;
import dev.gauntlet.api.Problem;
import dev.gauntlet.api.Sense;
import dev.gauntlet.api.qubo.Qubo;
import dev.gauntlet.api.qubo.QuboBuilder;
import dev.gauntlet.text.Names;
import dev.gauntlet.text.Numbers;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes dimod's COO format. What dimod leaves out stands in comments, which it skips:
 * {@code sense}, {@code offset}, {@code variables} and {@code best-known}, and {@code name}, which
 * begins a further instance.
 */
public final class CooFile {
  private static final Pattern SETTING =
      Pattern.compile("(?i)#\\h*(name|vartype|sense|offset|variables|best-known)\\h*[=:]\\h*(.*)");

  private final QuboReader reading;
  private final Map<String, Line> settings = new HashMap<>();
  private @Nullable QuboBuilder builder;
  private int variables;
  private boolean isQbsolv;

  CooFile(QuboReader reading) {
    this.reading = reading;
  }

  static boolean statesVartype(Line line) {
    Matcher setting = SETTING.matcher(line.text());
    return setting.matches() && setting.group(1).equalsIgnoreCase("vartype");
  }

  public static String text(Qubo qubo) {
    StringBuilder text =
        new StringBuilder(
            "# vartype=%s\n# sense=%s\n# offset=%s\n# variables=%s\n"
                .formatted(
                    qubo.vartype(),
                    Names.typed(qubo.sense()),
                    Numbers.exact(qubo.offset()),
                    qubo.size()));
    for (int variable = 0; variable < qubo.size(); variable++) {
      if (qubo.linear(variable) != 0) {
        append(text, variable, variable, qubo.linear(variable));
      }
    }
    for (int coupler = 0; coupler < qubo.couplers(); coupler++) {
      append(text, qubo.first(coupler), qubo.second(coupler), qubo.weight(coupler));
    }
    return text.toString();
  }

  public static void append(StringBuilder text, int row, int column, double weight) {
    text.append(row)
        .append(' ')
        .append(column)
        .append(' ')
        .append(Numbers.exact(weight))
        .append('\n');
  }

  void read() {
    reading.source().lines().forEach(this::take);
    finish();
  }

  private void take(Line line) {
    if (Entries.isNumeric(line)) {
      addEntry(line);
    } else if (Entries.isComment(line)) {
      noteSetting(line);
    } else if (reading.options().find(QuboReader.FORMAT).isPresent()) {
      isQbsolv |= line.text().startsWith("p qubo");
      reading.remark("lines that do not begin with a number are skipped, as dimod skips them");
    } else {
      throw line.error(
          "expected two indices and a weight, not '" + Names.shortened(line.text()) + "'");
    }
  }

  private void noteSetting(Line line) {
    Matcher setting = SETTING.matcher(line.text());
    if (!setting.matches()) {
      return;
    }
    String key = setting.group(1).toLowerCase(Locale.ROOT);
    if (key.equals("name") && (builder != null || settings.containsKey(key))) {
      finish();
    } else if (builder != null) {
      throw line.error("the " + key + " must stand before the entries of its instance");
    }
    settings.put(key, new Line(line.path(), line.number(), setting.group(2)));
  }

  private void addEntry(Line line) {
    QuboBuilder current = builder == null ? begin(line) : builder;
    Entries.Entry entry = Entries.Entry.of(line, 0, variables);
    current.atLeast(Math.max(entry.row(), entry.column()) + 1);
    if (entry.isDiagonal()) {
      current.add(entry.row(), entry.weight());
    } else {
      current.add(entry.row(), entry.column(), entry.weight());
    }
  }

  private QuboBuilder begin(Line first) {
    Optional<String> stated = word(QuboReader.VARTYPE);
    String vartype =
        reading
            .options()
            .find(QuboReader.VARTYPE)
            .or(() -> stated)
            .or(() -> Optional.of("binary").filter(any -> isQbsolv))
            .orElseThrow(
                () ->
                    first.error(
                        "this looks like dimod COO, but does not state its variables; add --with vartype=binary or --with vartype=spin"));
    if (stated.isPresent() && !stated.get().equals(vartype)) {
      throw setting("vartype")
          .orElseThrow()
          .error("the file says that its variables are " + stated.get() + ", not " + vartype);
    }
    Optional<Integer> size =
        setting("variables")
            .map(
                line ->
                    line.integer(line.text(), "the number of variables", 1, Entries.MAX_VARIABLES));
    variables = size.orElse(Entries.MAX_VARIABLES);
    reading.remark("its variables are " + vartype);
    builder =
        new QuboBuilder(
                Qubo.Vartype.valueOf(vartype.toUpperCase(Locale.ROOT)),
                reading.sense(statedSense()))
            .atLeast(size.orElse(0))
            .add(number("offset").orElse(0.0));
    return builder;
  }

  private void finish() {
    if (builder == null && setting("variables").isEmpty()) {
      Line place = setting("name").orElse(new Line(reading.source().path(), 1, ""));
      throw place.error("this instance has no entries");
    }
    Qubo qubo = (builder == null ? begin(setting("variables").orElseThrow()) : builder).build();
    double bestKnown =
        number("best-known").filter(value -> qubo.sense() == statedSense()).orElse(Double.NaN);
    reading.add(new Problem<>(setting("name").map(Line::text).orElse(""), qubo, bestKnown));
    settings.clear();
    builder = null;
  }

  private Sense statedSense() {
    return word(QuboReader.SENSE).equals(Optional.of("max")) ? Sense.MAX : Sense.MIN;
  }

  private Optional<Line> setting(String key) {
    return Optional.ofNullable(settings.get(key));
  }

  private Optional<Double> number(String key) {
    return setting(key).map(line -> Entries.number(line, line.text()));
  }

  private Optional<String> word(Parameter<String> choice) {
    return setting(choice.name())
        .map(
            line -> {
              return line.read(() -> choice.parse(line.text()));
            });
  }
}
